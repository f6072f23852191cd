package dev.lexicon.eval.insight;

import dev.lexicon.eval.Interval;
import java.util.List;
import java.util.Optional;

/**
 * A complaint that is more or less common than chance explains: in some periods than in the others,
 * which is a change, or in one group than in the others, which sets the group apart.
 *
 * @param aspect the aspect's name; "" for a change in an opinion that was said of no aspect's term,
 *     which is then the {@code word}
 * @param word a term or opinion, if only the complaints with it are meant and counted
 * @param group empty for a change across the groups, or among the reviews that have none
 * @param periods those of a change, in order; empty for what sets a group apart
 * @param worse whether the complaint is more common here
 * @param reviews the reviews that were compared with others
 * @param complaining those that make the complaint
 * @param share the second out of the first, with its 95% interval
 * @param usualShare the same share in the other periods, or in all other reviews
 * @param pValue corrected for the number of comparisons, and below 0.05
 * @param complaints their words and typical sentences, for the first 100 findings of a list
 */
public record Finding(
    String aspect,
    Optional<String> word,
    Optional<String> group,
    List<Period> periods,
    boolean worse,
    long reviews,
    long complaining,
    Interval share,
    double usualShare,
    double pValue,
    Wording complaints) {
  /** Copies the list. */
  public Finding {
    periods = List.copyOf(periods);
  }
}
