package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.fit.FeatureCounts;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * Chooses the rows that fit the limits, by how far they move scores: a weight counts by the root of
 * how often it is met. Opinions that the corpus never uses are the first to go.
 */
final class Selection {
  /** Cues may claim this share of the entries, which leaves room for a whole general list. */
  private static final double CUES_CLAIM = 0.5;

  /** With this many reviews behind it, a prior's entry counts as half a review of this corpus. */
  private static final double PRIOR_REVIEWS = 200;

  /** In a general lexicon, a word that a reader listed keeps its row as a common one would. */
  private static final double LISTED_REVIEWS = 1_000;

  private final TermSet candidates;
  private final Settings settings;
  private final Purpose purpose;
  private final List<Candidate> forms = new ArrayList<>();

  // Each ranking holds an importance as float bits, above an index into the forms.
  private final LongArrayList usedOpinions = new LongArrayList();
  private final LongArrayList unusedOpinions = new LongArrayList();
  private final LongArrayList cues = new LongArrayList();

  /** The rows that are kept, the least needed last. */
  final List<Candidate> kept = new ArrayList<>();

  /**
   * Ranks a set of candidates.
   *
   * @param unseen the prior's entries with a word that the corpus lacks
   * @param polar the counts of positive and negative reviews
   * @param all the counts of every review, neutral ones too
   */
  Selection(
      TermSet candidates,
      List<Entry> unseen,
      FeatureCounts polar,
      FeatureCounts all,
      Formula formula,
      Settings settings,
      Purpose purpose) {
    this.candidates = candidates;
    this.settings = settings;
    this.purpose = purpose;
    double half = (polar.rows(true) + polar.rows(false)) / 2.0;
    for (int index = 0; index < candidates.features(); index++) {
      Candidate form = candidates.get(index);
      int feature = form.countedAs < 0 ? index : form.countedAs;
      if (form.listed && (form.belief != null || all.rowsWith(feature) >= settings.minReviews())) {
        double met =
            half * polar.rowsWith(feature, true) / Math.max(1, polar.rows(true))
                + half * polar.rowsWith(feature, false) / Math.max(1, polar.rows(false))
                + Math.max(0, all.rowsWith(feature) - polar.rowsWith(feature));
        // A negated cue matters by how far it is from what the rule would give.
        double byRule =
            candidates.followsPlainForm(index)
                ? formula.negation() * candidates.get(index - 1).weight
                : 0;
        rank(form, Math.abs(form.weight - byRule), met);
      }
      form.listed = false;
    }
    for (Entry entry : unseen) {
      Candidate form = new Candidate(new int[0], entry.negated());
      form.believe(entry, formula);
      rank(form, Math.abs(form.weight), 0);
    }
  }

  /** Drops the candidates past the limits. */
  void keep(TextRules rules, Vocabulary vocabulary) {
    // Two numbers, for one, may be a phrase in a text and a phone number as a key.
    Predicate<Candidate> readsBack =
        form -> Terms.normalise(form.key(vocabulary), rules).equals(form.key(vocabulary));
    int limit = settings.maxEntries();
    int claimed = (int) Math.min(Math.min(settings.maxCues(), cues.size()), CUES_CLAIM * limit);
    take(usedOpinions, limit - claimed, readsBack);
    take(unusedOpinions, limit - claimed - kept.size(), readsBack);
    take(cues, Math.min(settings.maxCues(), limit - kept.size()), readsBack);
    candidates.dropUnlisted();
  }

  /** Returns the kept rows whose words the corpus has. */
  TermSet terms() {
    return candidates;
  }

  private void rank(Candidate form, double size, double met) {
    double known = 0;
    if (form.belief != null) {
      double support = 1.0 + form.belief.support();
      known =
          purpose.keepsAsListed(form.belief) ? LISTED_REVIEWS : support / (support + PRIOR_REVIEWS);
    }
    float importance = (float) ((size + Math.abs(form.subjectivity) / 2) * Math.sqrt(met + known));
    LongArrayList ranking = !form.isOpinion() ? cues : met > 0 ? usedOpinions : unusedOpinions;
    ranking.add((long) Float.floatToIntBits(importance) << 32 | forms.size());
    forms.add(form);
  }

  private void take(LongArrayList ranking, int room, Predicate<Candidate> readsBack) {
    long[] order = ranking.toLongArray();
    Arrays.sort(order);
    int end = kept.size() + room;
    for (int i = order.length - 1; i >= 0 && kept.size() < end; i--) {
      Candidate form = forms.get((int) order[i]);
      if (form.belief != null || readsBack.test(form)) {
        form.listed = true;
        kept.add(form);
      }
    }
  }
}
