package dev.lexicon.adapt.internal.network;

import dev.lexicon.adapt.internal.words.Subset;
import java.util.Arrays;

/** Keeps the best lexicon extracted so far, and says when training has stopped paying. */
public final class BestCheckpoint {
  /**
   * Waiting on smaller gains took up to half as long again, for the same development correlation.
   */
  private static final double WORTHWHILE_GAIN = 0.001;

  private final Subset subset;
  private final int patience;
  private double[] best;
  private double bestCorrelation;
  private double lastWorthwhile;
  private double epochsAtLastGain;
  private int extractionsSinceGain;
  private boolean stalled;

  /** The prior is the first candidate. */
  public BestCheckpoint(Subset subset, double[] prior, int patience) {
    this.subset = subset;
    this.patience = patience;
    best = prior;
    bestCorrelation = subset.correlation(prior);
    lastWorthwhile = bestCorrelation;
  }

  /** Considers the network's lexicon after so many epochs, and returns its correlation. */
  public double offer(Network network, double epochs) {
    double[] values = new double[network.lexicon.length];
    Arrays.setAll(values, row -> network.lexicon[row]);
    double correlation = subset.correlation(values);
    if (correlation < 0) {
      // The layers can read a mirrored lexicon just as well, and from a weak prior they may.
      Arrays.setAll(values, row -> -values[row]);
      correlation = -correlation;
    }
    if (correlation > bestCorrelation) {
      best = values;
      bestCorrelation = correlation;
    }
    extractionsSinceGain++;
    if (correlation > lastWorthwhile + WORTHWHILE_GAIN) {
      lastWorthwhile = correlation;
      epochsAtLastGain = epochs;
      extractionsSinceGain = 0;
    }
    stalled = extractionsSinceGain >= patience && epochs >= epochsAtLastGain + 1;
    return correlation;
  }

  /** Whether {@code patience} extractions, and a whole epoch, have gone by without a gain. */
  public boolean stalled() {
    return stalled;
  }

  /** Returns the best values, by row. */
  public double[] best() {
    return best.clone();
  }
}
