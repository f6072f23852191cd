package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.fit.FeatureCounts;
import dev.lexicon.core.internal.text.Vocabulary;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Turns fitted weights into a lexicon's rows. */
final class Assembly {
  /** An opinion moves in steps of this, so that a little more data rarely changes its row. */
  private static final double STEP = 0.05;

  private final List<Candidate> kept;
  private final FeatureCounts counts;
  private final double trust;
  private final Vocabulary vocabulary;
  private final int minReviews;
  private final IdentityHashMap<Candidate, Integer> features = new IdentityHashMap<>();

  Assembly(
      Selection selection,
      FeatureCounts counts,
      double trust,
      Vocabulary vocabulary,
      int minReviews) {
    this.minReviews = minReviews;
    this.kept = selection.kept;
    this.counts = counts;
    this.trust = trust;
    this.vocabulary = vocabulary;
    for (int feature = 0; feature < selection.terms().features(); feature++) {
      features.put(selection.terms().get(feature), feature);
    }
  }

  /** Returns the rows by the weights as they are now, the least needed last. */
  List<Entry> entries(Formula formula) {
    List<Entry> entries = new ArrayList<>();
    for (Candidate form : kept) {
      Integer feature = features.get(form);
      Entry belief = form.belief;
      long positive = feature == null ? 0 : counts.rowsWith(feature, true);
      long negative = feature == null ? 0 : counts.rowsWith(feature, false);
      if (belief == null && positive + negative < minReviews && form.subjectivity == 0) {
        continue; // A new opinion has taken the places where this cue was counted.
      }
      double polarity = formula.polarity(form.weight) * (feature == null ? trust : 1);
      Entry entry =
          belief != null && belief.isOpinion()
              ? belief.withPolarity(
                  feature == null ? belief.polarity() : stepped(belief.polarity(), polarity))
              : Entry.cue(
                  belief == null ? form.key(vocabulary) : belief.term(),
                  polarity,
                  formula.polarity(form.subjectivity));
      entries.add(
          belief != null && positive + negative == 0
              ? entry
                  .withSupport(belief.positiveReviews(), belief.negativeReviews())
                  .withUnused(true)
              : entry.withSupport(positive, negative).withUnused(false));
    }
    return entries;
  }

  private static double stepped(double believed, double fitted) {
    double moved = believed + STEP * Math.rint((fitted - believed) / STEP);
    return Math.max(-1, Math.min(1, moved));
  }

  /**
   * Returns the lexicon of these rows with the corrections applied, each new pin taking the place
   * of the least needed row if there is no room for it.
   */
  static Lexicon corrected(
      Lexicon.Builder builder, List<Entry> entries, Corrections corrections, Settings settings) {
    Lexicon decided = builder.build().with(corrections);
    if (decided.size() > settings.maxEntries()) {
      throw new IllegalStateException(
          decided.size() + " pinned terms do not fit in maxEntries(" + settings.maxEntries() + ")");
    }
    Set<String> pinned = new HashSet<>();
    decided.entries().forEach(pin -> pinned.add(pin.term()));
    int room = settings.maxEntries() - pinned.size();
    for (Entry entry : entries) {
      if (pinned.contains(entry.term()) || room-- > 0) {
        builder.put(entry);
      }
    }
    Lexicon lexicon = corrections.isEmpty() ? builder.build() : builder.build().with(corrections);
    if (lexicon.size() == 0) {
      throw new IllegalStateException(
          (settings.maxCues() == 0
                  ? "no opinion was found among the terms that occur in "
                  : "no term occurs in ")
              + settings.minReviews()
              + " distinct rated reviews; add reviews, give a prior, or lower minReviews");
    }
    return lexicon;
  }
}
