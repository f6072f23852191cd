package dev.lexicon.eval.internal.tally;

import dev.lexicon.eval.Interval;
import dev.lexicon.eval.internal.stats.Binomial;
import java.util.Arrays;
import java.util.Optional;

/**
 * A least-squares fit of the rating on the complaints about all aspects at once, with a level of
 * its own for each group. It takes every rated review twice: to {@link #add}, and after {@link
 * #fit} to {@link #measure} the errors, which need not be alike for those who complain.
 */
public final class StarCosts {
  /** A cost must rest on as much as so many reviews that differ from others in it alone. */
  private static final double MIN_INFORMATION = 8;

  private static final int MIN_FREEDOM = 30;

  /** Keeps the matrix invertible where two complaints always come together. */
  private static final double RIDGE = 1e-6;

  private final int aspects;

  /** Sums of products of the complaints, and in the last column with the rating; then solved. */
  private final double[][] matrix;

  /** For each group, the sums of the complaints and the rating; then their means. */
  private final double[][] means;

  private final long[] sizes;
  private final double[] variances;
  private double[][] centres = new double[0][];
  private long rated;
  private long freedom;

  /** Starts with no reviews. */
  public StarCosts(int aspects, int groups) {
    this.aspects = aspects;
    matrix = new double[aspects][aspects + 1];
    means = new double[groups - Counts.NONE][aspects + 1];
    sizes = new long[means.length];
    variances = new double[aspects];
  }

  /** Adds a review with its complaints' aspects, and a rating that is higher where it is better. */
  public void add(int group, int[] complaints, double rating) {
    rated++;
    sizes[group - Counts.NONE]++;
    double[] sums = means[group - Counts.NONE];
    sums[aspects] += rating;
    for (int a : complaints) {
      sums[a]++;
      matrix[a][aspects] += rating;
      for (int b : complaints) {
        matrix[a][b]++;
      }
    }
  }

  /** Solves for the costs. */
  public void fit() {
    freedom = rated - Arrays.stream(sizes).filter(size -> size > 0).count();
    for (int group = 0; group < means.length; group++) {
      double size = (double) Math.max(1, sizes[group]);
      double[] mean = means[group];
      Arrays.setAll(mean, a -> mean[a] / size);
      for (int a = 0; a < aspects; a++) {
        addTo(matrix[a], -size * mean[a], mean);
      }
    }
    for (int a = 0; a < aspects; a++) {
      freedom -= matrix[a][a] > RIDGE ? 1 : 0;
      matrix[a][a] += RIDGE;
    }
    // Gauss-Jordan in place: the square becomes its inverse, and the last column the slopes.
    for (int a = 0; a < aspects; a++) {
      double[] row = matrix[a];
      double pivot = row[a];
      row[a] = 1;
      Arrays.setAll(row, b -> row[b] / pivot);
      for (int b = 0; b < aspects; b++) {
        if (b != a) {
          double factor = matrix[b][a];
          matrix[b][a] = 0;
          addTo(matrix[b], -factor, row);
        }
      }
    }
    centres = new double[means.length][aspects + 1];
    for (int group = 0; group < means.length; group++) {
      centres[group][aspects] = means[group][aspects];
      for (int a = 0; a < aspects; a++) {
        addTo(centres[group], -means[group][a], matrix[a]);
      }
    }
  }

  /** Takes a review that was added, for White's standard errors. */
  public void measure(int group, int[] complaints, double rating) {
    // The review's pull on each slope, and last its fitted rating.
    double[] pull = centres[group - Counts.NONE].clone();
    for (int a : complaints) {
      addTo(pull, 1, matrix[a]);
    }
    double error = rating - pull[aspects];
    for (int a = 0; a < aspects; a++) {
      variances[a] += pull[a] * pull[a] * error * error;
    }
  }

  /** Returns by how much a complaint lowers a review's rating, unless too few reviews tell. */
  public Optional<Interval> perComplaint(int aspect) {
    if (freedom < MIN_FREEDOM || matrix[aspect][aspect] > 1 / MIN_INFORMATION) {
      return Optional.empty();
    }
    double cost = -matrix[aspect][aspects];
    double margin = Binomial.Z * Math.sqrt(variances[aspect] * (double) rated / (double) freedom);
    return Optional.of(new Interval(cost, cost - margin, cost + margin));
  }

  /** Returns whether any review had a rating. */
  public boolean hasRatings() {
    return rated > 0;
  }

  private static void addTo(double[] sum, double factor, double[] row) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * row[i];
    }
  }
}
