package dev.lexicon.adapt.internal.words;

import dev.lexicon.adapt.internal.words.Subset.Example;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.fit.FeatureRows;
import dev.lexicon.core.internal.fit.LocalBlocks;
import dev.lexicon.core.internal.fit.LogLoss;
import dev.lexicon.core.internal.fit.LogisticFit;
import dev.lexicon.core.job.Progress;
import dev.lexicon.core.job.ProgressListener;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The logistic regression of SEDLex's transform: one weight {@code w} for each word's value {@code
 * a}, such that the mean of {@code w * a} over a review's words predicts its label.
 *
 * <p>A gain beside a constant is in that correlation, on development data in six domains.
 */
public final class Reweighting {
  /**
   * The fit aims at probabilities of 1/3 and 2/3, not 0 and 1. That makes it pull in the reviews
   * that are far out on the right side too, whose spread lowers the correlation. It gains .009.
   */
  private static final double SMOOTHING = 1 / 3.0;

  /**
   * Strongest first; without a development split, the middle one. Searching gains .013 over a
   * penalty of 1 where the values are SentiWords' own, and nothing where the network made them.
   */
  private static final double[] PENALTIES = {6, 2, 0.6, 0.2, 0.06};

  /** What a weaker penalty must gain. Asking for it gains .003 in a neighbouring domain. */
  private static final double WORTHWHILE_GAIN = 0.002;

  /**
   * A further penalty that grows with a word's use, as if words were dropped from reviews at
   * random. It gains .001 to .006.
   */
  private static final double DROPOUT = 0.07;

  /**
   * The weights are drawn to this share of the one weight that would fit best alone. It gains .001
   * to .010 over the whole, in five neighbouring domains.
   */
  private static final double COMMON_SHARE = 0.5;

  /** Stopping at 1e-3 loses up to .01 in a neighbouring domain. */
  private static final double TOLERANCE = 1e-5;

  /** One thread's task; small, so that a few thousand reviews are shared out too. */
  private static final int ROWS_PER_BLOCK = 1_000;

  private static final int TRAINING = 0;
  private static final int DEVELOPMENT = 1;

  private final Subset subset;
  private final double[] values;
  private final Blocks<FeatureRows> rows;
  private final double[] dropoutPenalties;
  private final double meanMagnitude;
  private final double commonWeight;

  private Reweighting(Subset subset, double[] values, Workers workers) {
    this.subset = subset;
    this.values = values;
    // Both normalisations make one list of penalties suit any review length and any lexicon.
    double meanSquare = 0;
    double magnitudes = 0;
    long occurrences = 0;
    dropoutPenalties = new double[values.length];
    for (Example example : subset.examples) {
      meanSquare += example.share() / subset.examples.size();
      occurrences += example.rows().length;
      for (int row : example.rows()) {
        magnitudes += Math.abs(values[row]);
        dropoutPenalties[row] += example.share() * example.share();
      }
    }
    double rowScale = 1 / Math.sqrt(meanSquare);
    Arrays.setAll(dropoutPenalties, row -> DROPOUT * dropoutPenalties[row] * rowScale * rowScale);
    meanMagnitude = magnitudes / Math.max(1, occurrences);
    commonWeight = COMMON_SHARE * Math.log(1 / SMOOTHING - 1) * subset.slope(values) / rowScale;
    rows = LocalBlocks.of(blocks(rowScale), workers);
  }

  /** Returns {@code w * a} for each row, on no particular scale. */
  public static double[] fit(
      Subset subset, double[] values, Workers workers, ProgressListener progress) {
    return new Reweighting(subset, values, workers).fit(progress);
  }

  private double[] fit(ProgressListener progress) {
    double[] best = regression(1).centred();
    double chosen = PENALTIES[PENALTIES.length / 2];
    double bestCorrelation = Double.NEGATIVE_INFINITY;
    int steps = PENALTIES.length + 1;
    for (int i = 0; i < PENALTIES.length && subset.hasDevelopment(); i++) {
      progress.onProgress(new Progress("transform", i, steps));
      double[] fitted = regression(PENALTIES[i]).solve(loss(1 << TRAINING), best, TOLERANCE);
      double correlation = subset.correlation(fitted);
      if (correlation < bestCorrelation) {
        break;
      }
      if (correlation > bestCorrelation + WORTHWHILE_GAIN) {
        best = fitted;
        bestCorrelation = correlation;
        chosen = PENALTIES[i];
      }
    }
    double[] fitted = regression(chosen).solve(loss(FeatureRows.ALL), best, TOLERANCE);
    progress.onProgress(new Progress("transform", steps, steps));
    return fitted;
  }

  /**
   * Fits {@code w * a} itself, where {@code penalty} multiplies {@code |a| (w - commonWeight)^2}.
   */
  private LogisticFit regression(double penalty) {
    LogisticFit fit = new LogisticFit(values.length);
    for (int row = 1; row < values.length; row++) {
      if (values[row] != 0 && meanMagnitude > 0) {
        fit.free(
            row,
            commonWeight * values[row],
            penalty * meanMagnitude / Math.abs(values[row]) + dropoutPenalties[row]);
      }
    }
    return fit;
  }

  private LogLoss loss(int groups) {
    long positives = subset.examples.stream().filter(Example::positive).count();
    return LogLoss.balanced(rows, groups, positives, subset.examples.size() - positives)
        .smoothed(SMOOTHING);
  }

  private List<FeatureRows> blocks(double rowScale) {
    List<FeatureRows> blocks = new ArrayList<>();
    for (int from = 0; from < subset.examples.size(); from += ROWS_PER_BLOCK) {
      int to = Math.min(from + ROWS_PER_BLOCK, subset.examples.size());
      List<Example> examples = subset.examples.subList(from, to);
      FeatureRows.Builder block =
          new FeatureRows.Builder(
              examples.stream().mapToInt(example -> example.rows().length).sum());
      for (Example example : examples) {
        int group = example.development() ? DEVELOPMENT : TRAINING;
        int count = example.rows().length;
        block.add(
            example.positive(), group, rowScale * example.share(), example.rows(), count, count);
      }
      blocks.add(block.build());
    }
    return blocks;
  }
}
