package dev.lexicon.eval.internal.findings;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.tools.TermChange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * What the report says about one entry.
 *
 * @param index its position among the entries that are shown
 * @param before its polarity in the prior; NaN unless it is an opinion in both
 * @param positive its support in positive reviews: the lexicon's own counts if it has any, and 0 if
 *     unused
 * @param negative the same for negative reviews
 * @param support both together; where the report counted, middle and unrated reviews too
 * @param seen in how many of the reviews at hand it occurs
 */
public record TermFacts(
    int index, Entry entry, double before, long positive, long negative, long support, long seen) {

  /** One or two reviews say little about a term. */
  private static final int WELL_SEEN = 3;

  static List<TermFacts> of(
      List<Entry> entries,
      List<TermChange> changes,
      TermOccurrences occurrences,
      boolean ownSupport) {
    Map<String, TermChange> byTerm = new HashMap<>();
    changes.stream()
        .filter(change -> change.after().isPresent())
        .forEach(change -> byTerm.put(change.term(), change));
    List<TermFacts> facts = new ArrayList<>();
    for (Entry entry : entries) {
      int index = facts.size();
      // An unused row's counts are those of the prior's reviews.
      Entry own = entry.unused() ? entry.withSupport(0, 0) : entry;
      facts.add(
          new TermFacts(
              index,
              entry,
              before(entry, byTerm.get(entry.term())),
              ownSupport ? own.positiveReviews() : occurrences.positive(index),
              ownSupport ? own.negativeReviews() : occurrences.negative(index),
              ownSupport ? own.support() : occurrences.reviews(index),
              occurrences.reviews(index)));
    }
    return facts;
  }

  private static double before(Entry entry, @Nullable TermChange change) {
    if (change == null) {
      return entry.isOpinion() ? entry.polarity() : Double.NaN;
    }
    return change.before().map(Entry::polarity).orElse(Double.NaN);
  }

  /** Orders terms for show, highest rank first, with those that are seldom seen after the rest. */
  public static Comparator<TermFacts> ranking(ToDoubleFunction<TermFacts> rank) {
    return Comparator.<TermFacts, Boolean>comparing(term -> term.seen >= WELL_SEEN)
        .thenComparingDouble(rank)
        .thenComparingLong(TermFacts::support)
        .reversed();
  }

  /** Returns its polarity in the lexicon. */
  public double after() {
    return entry.polarity();
  }

  /**
   * Returns whether the corpus that the lexicon was learned from uses it, or a person has set it.
   */
  public boolean inUse() {
    return !entry.unused() || entry.pinned();
  }

  /** Returns whether the prior has it as an opinion. */
  public boolean inPrior() {
    return !Double.isNaN(before);
  }

  /** Returns how far it moved from the prior, in either direction; NaN if it is new. */
  public double distance() {
    return Math.abs(after() - before);
  }

  /** Returns whether it has the opposite sign in the prior. */
  public boolean flipped() {
    return before * after() < 0;
  }
}
