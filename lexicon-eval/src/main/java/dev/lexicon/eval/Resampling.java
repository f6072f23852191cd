package dev.lexicon.eval;

import dev.lexicon.core.internal.Checks;
import dev.lexicon.eval.internal.stats.Bootstrap;

/**
 * The settings of bootstrap intervals and paired tests.
 *
 * @param resamples how many times to resample, from 100 to 10,000,000
 * @param confidence the intervals' level, from 0.5 to 1
 * @param seed the same seed gives the same intervals
 */
public record Resampling(int resamples, double confidence, long seed) {
  /** 2,000 resamples and 95% intervals. */
  public static final Resampling DEFAULT = new Resampling(2_000, 0.95, 1);

  /** Checks the settings. */
  public Resampling {
    Checks.between("resamples", resamples, 100, 10_000_000);
    Checks.between("confidence", confidence, 0.5, 1);
  }

  Interval interval(double value, Bootstrap bootstrap) {
    double tail = (1 - confidence) / 2;
    return new Interval(value, bootstrap.quantile(tail), bootstrap.quantile(1 - tail));
  }
}
