package dev.lexicon.eval.insight;

import dev.lexicon.eval.Interval;
import java.util.Optional;

/**
 * What the reviews of one group and period say of one aspect. Intervals are 95% ones. A review that
 * is repeated counts once in each group that lists it, and once overall.
 *
 * @param aspect the aspect's name
 * @param group empty for all reviews, those without a group included
 * @param period empty for all reviews, undated ones included
 * @param reviews the reviews of the group and period, whatever they speak of
 * @param mentions how often they mention the aspect
 * @param mentioning those that mention it
 * @param complaining those with a negative mention of it
 * @param praising those with a positive one; a review may do both
 * @param shareNegative {@code complaining} out of {@code mentioning}; empty if those are under 10
 * @param starsPerComplaint by how much a complaint lowers a review's rating, other complaints being
 *     equal, in the scale's own points. It is fitted on all groups and periods together, and is
 *     empty without ratings or where too few reviews tell.
 * @param starsOnAverage by how much these complaints lower these reviews' average rating; empty
 *     also under 10 reviews
 * @param complaints their words and typical sentences
 * @param praise the same for the praise
 */
public record Tally(
    String aspect,
    Optional<String> group,
    Optional<Period> period,
    long reviews,
    long mentions,
    long mentioning,
    long complaining,
    long praising,
    Optional<Interval> shareNegative,
    Optional<Interval> starsPerComplaint,
    Optional<Interval> starsOnAverage,
    Wording complaints,
    Wording praise) {
  /** Below so many reviews a share is not given. */
  static final int TOO_FEW = 10;
}
