package dev.lexicon.eval.internal.findings;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;

/** How the scores are spread at each rating; by class, if there are labels or too many ratings. */
public final class ScoresByRating {
  private static final int MAX_RATINGS = 11;
  private static final List<String> CLASSES = List.of("negative", "middle", "positive");

  private final Map<Double, RatingGroup> byRating = new TreeMap<>();
  private final Map<Integer, RatingGroup> byClass = new TreeMap<>();
  private boolean ratingsFit = true;

  /** The scores of the reviews with one rating, by the lexicon and by the prior. */
  public record RatingGroup(String name, ScoreHistogram after, ScoreHistogram before) {
    private RatingGroup(String name) {
      this(name, new ScoreHistogram(), new ScoreHistogram());
    }

    private void add(ScorePair scores) {
      after.add(scores.after());
      before.add(scores.before());
    }
  }

  /** Scores, counted in steps of 0.005. */
  public static final class ScoreHistogram {
    private static final int STEPS = 200;

    private final long[] counts = new long[2 * STEPS + 1];
    private long size;

    private ScoreHistogram() {}

    private void add(double score) {
      counts[STEPS + (int) Math.round(score * STEPS)]++;
      size++;
    }

    /** Returns the number of scores. */
    public long size() {
      return size;
    }

    /** Returns the lowest score that this share of the scores does not exceed. */
    public double quantile(double share) {
      int step = 0;
      for (long below = counts[0]; below < share * size; below += counts[step]) {
        step++;
      }
      return (double) (step - STEPS) / STEPS;
    }
  }

  ScoresByRating() {}

  void add(ReviewScanner.Visit visit, ScorePair scores) {
    if (!visit.rated() || visit.duplicate()) {
      return;
    }
    byClass
        .computeIfAbsent(visit.sign(), sign -> new RatingGroup(CLASSES.get(sign + 1)))
        .add(scores);
    OptionalDouble rating = visit.review().rating();
    ratingsFit &= rating.isPresent() && byRating.size() <= MAX_RATINGS;
    if (ratingsFit) {
      byRating
          .computeIfAbsent(rating.getAsDouble(), value -> new RatingGroup(name(value)))
          .add(scores);
    }
  }

  /** Returns the groups, lowest rating first. */
  public List<RatingGroup> groups() {
    boolean fit = ratingsFit && byRating.size() <= MAX_RATINGS;
    return List.copyOf(fit ? byRating.values() : byClass.values());
  }

  /** Spells a rating without needless decimals. */
  public static String name(double rating) {
    return BigDecimal.valueOf(Math.round(rating * 100), 2).stripTrailingZeros().toPlainString();
  }
}
