package dev.lexicon.eval.internal.stats;

import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.fit.FeatureRows;
import dev.lexicon.core.internal.fit.LocalBlocks;
import dev.lexicon.core.internal.fit.LogLoss;
import dev.lexicon.core.internal.fit.LogisticFit;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Three-fold cross-validation of a logistic regression as scikit-learn fits it by default: L2 with
 * C = 1, and an intercept without a penalty. A feature has one value wherever it occurs.
 */
public final class CrossValidation {
  private static final int FOLDS = 3;
  private static final double TOLERANCE = 1e-7;
  private static final double NO_PENALTY = 1e-9;

  private final double[] values;
  private final int intercept;
  private final FeatureRows.Builder rows = new FeatureRows.Builder(1 << 16);
  private final List<FoldedExample> examples = new ArrayList<>();
  private final Long2IntOpenHashMap foldOfContent = new Long2IntOpenHashMap();
  private final int[] seen = new int[2];

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record FoldedExample(int[] features, int fold) {}

  /** Takes the value of each feature. */
  public CrossValidation(double[] values) {
    this.values = values;
    intercept = values.length;
  }

  /** Adds an example. Each class is dealt to the folds in turn; equal contents share a fold. */
  public void add(int[] features, boolean positive, long contentHash) {
    int fold =
        foldOfContent.computeIfAbsent(contentHash, unused -> seen[positive ? 1 : 0]++ % FOLDS);
    int[] withIntercept = Arrays.copyOf(features, features.length + 1);
    withIntercept[features.length] = intercept;
    rows.add(positive, fold, 1, withIntercept, withIntercept.length, withIntercept.length);
    examples.add(new FoldedExample(withIntercept, fold));
  }

  /** Returns each example's log odds, from the regression that did not see it. */
  public double[] heldOutLogOdds() {
    // Fitting weight times value, under penalty / value^2, is the same regression.
    LogisticFit fit = new LogisticFit(intercept + 1);
    fit.free(intercept, 0, NO_PENALTY);
    for (int feature = 0; feature < intercept; feature++) {
      if (values[feature] != 0) {
        fit.free(feature, 0, 1 / (values[feature] * values[feature]));
      }
    }
    double[][] weights = new double[FOLDS][];
    try (Workers workers = new Workers(1)) {
      LocalBlocks<FeatureRows> blocks = LocalBlocks.of(List.of(rows.build()), workers);
      for (int fold = 0; fold < FOLDS; fold++) {
        LogLoss loss = new LogLoss(blocks, FeatureRows.ALL & ~(1 << fold), 1, 1);
        weights[fold] = fit.solve(loss, fit.centred(), TOLERANCE);
      }
    }
    return examples.stream()
        .mapToDouble(e -> Arrays.stream(e.features()).mapToDouble(i -> weights[e.fold()][i]).sum())
        .toArray();
  }
}
