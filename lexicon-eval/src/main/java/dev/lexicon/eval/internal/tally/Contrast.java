package dev.lexicon.eval.internal.tally;

import java.util.Comparator;

/**
 * A group or a run of periods in which a complaint is more or less common than elsewhere.
 *
 * @param group {@link Counts#ALL} for all
 * @param first the first period; {@link Counts#ALL} for all
 * @param usual the share of the reviews compared with that make the complaint
 * @param logP the logarithm of the p-value, corrected for the number of comparisons
 */
public record Contrast(
    Topic topic,
    int group,
    int first,
    int last,
    boolean worse,
    long reviews,
    long complaining,
    double usual,
    double logP) {
  /** The chance that a list holds any false finding is at most 5%. */
  static final double LOG_LEVEL = StrictMath.log(0.05);

  /**
   * The evidence grows both with the number of extra complaints and with their ratio to the usual.
   */
  static final Comparator<Contrast> WORST_FIRST =
      Comparator.comparing(Contrast::worse).reversed().thenComparingDouble(Contrast::logP);

  static Contrast of(
      Topic topic, int group, int first, int last, Evidence evidence, double comparisons) {

    return new Contrast(
        topic,
        group,
        first,
        last,
        evidence.isWorse(),
        evidence.reviews,
        evidence.complaining,
        evidence.usual(),
        evidence.logP() + StrictMath.log(comparisons));
  }

  /** Returns whether it covers a review. */
  public boolean holds(int ofGroup, int period) {
    return (group == Counts.ALL || group == ofGroup)
        && (first == Counts.ALL || (first <= period && period <= last));
  }
}
