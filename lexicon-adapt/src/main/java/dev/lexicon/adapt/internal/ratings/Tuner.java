package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.adapt.internal.ratings.Regulariser.Strength;
import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.fit.FeatureCounts;
import dev.lexicon.core.internal.fit.FeatureRows;
import dev.lexicon.core.internal.fit.LogLoss;
import dev.lexicon.core.internal.fit.LogisticFit;
import dev.lexicon.core.job.Progress;
import dev.lexicon.core.job.ProgressListener;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Chooses the regulariser's strength by the loss on held-out reviews. */
final class Tuner {
  /** Settings differ by far more than this share of the loss. */
  private static final double TOLERANCE = 1e-2;

  /** Groups are held out in turn until so many reviews of the rarer class have been judged. */
  private static final double WANTED_HELD_OUT = 400;

  /** A step must gain this much log-likelihood, so that noise in a few reviews changes nothing. */
  private static final double MIN_GAIN = 3;

  // The search starts here, and firmer where the rarer class has few reviews.
  private static final double FIRST_PENALTY = 0.1;
  private static final double FEW_REVIEWS = 400;

  /** Three steps of 3 span every penalty that a development split has chosen. */
  private static final int MAX_STEPS = 3;

  /** A setting is judged at its best overall confidence, since the sign is what matters. */
  private static final double[] CONFIDENCES = {0.7, 1, 1.4};

  private final List<Split> splits = new ArrayList<>();
  private final ProgressListener listener;
  private Strength best;
  private double bestLoss = Double.POSITIVE_INFINITY;
  private int trials;

  private static final class Split {
    final Regulariser regulariser;
    final LogLoss training;
    final LogLoss heldOut;
    double[] weights;

    Split(Regulariser regulariser, LogLoss training, LogLoss heldOut, double[] weights) {
      this.weights = weights;
      this.regulariser = regulariser;
      this.training = training;
      this.heldOut = heldOut;
    }
  }

  Tuner(
      Blocks<FeatureRows> rows,
      TermSet terms,
      FeatureCounts counts,
      Function<FeatureCounts, Regulariser> regularisers,
      ProgressListener listener) {
    this.listener = listener;
    double rarer = (double) counts.rowsOfRarerClass();
    best = firstGuess(counts);
    for (int group = Sample.HELD_OUT;
        group < FeatureRows.GROUPS && group * rarer / FeatureRows.GROUPS < WANTED_HELD_OUT;
        group++) {
      FeatureCounts rest = counts.minus(FeatureCounts.of(rows, terms.features(), 1 << group));
      splits.add(
          new Split(
              regularisers.apply(rest),
              Regulariser.loss(rows, FeatureRows.ALL & ~(1 << group), rest),
              Regulariser.loss(rows, 1 << group, counts),
              // The choice of terms has seen every other group.
              group == Sample.HELD_OUT ? terms.weights() : new double[0]));
    }
  }

  static Strength firstGuess(FeatureCounts counts) {
    return new Strength(
        FIRST_PENALTY * (1 + FEW_REVIEWS / Math.max(1, counts.rowsOfRarerClass())), 1);
  }

  Strength tune(boolean hasPriorCues) {
    improves(best);
    if (hasPriorCues) {
      walk(from -> new Strength(from.penalty(), from.trust() * from.trust() / 2));
    }
    if (!walk(from -> new Strength(from.penalty() / 3, from.trust()))) {
      walk(from -> new Strength(from.penalty() * 3, from.trust()));
    }
    return best;
  }

  /** Returns the weights fitted with the best strength, and without the held-out group. */
  double[] weights() {
    return splits.get(0).weights;
  }

  private boolean walk(UnaryOperator<Strength> step) {
    int steps = 0;
    while (steps < MAX_STEPS && improves(step.apply(best))) {
      steps++;
    }
    return steps > 0;
  }

  private boolean improves(Strength strength) {
    double[] losses = new double[CONFIDENCES.length];
    List<double[]> fitted = new ArrayList<>();
    for (Split split : splits) {
      LogisticFit fit = split.regulariser.fit(strength);
      double[] start = split.weights.length > 0 ? split.weights : fit.centred();
      double[] weights = fit.solve(split.training, start, TOLERANCE);
      fitted.add(weights);
      for (int i = 0; i < losses.length; i++) {
        losses[i] += split.heldOut.at(weights, CONFIDENCES[i]);
      }
    }
    double loss = Double.POSITIVE_INFINITY;
    for (double candidate : losses) {
      loss = Math.min(loss, candidate);
    }
    listener.onProgress(new Progress("tuning", ++trials, 0, OptionalDouble.of(loss)));
    if (loss > bestLoss - MIN_GAIN) {
      return false;
    }
    best = strength;
    bestLoss = loss;
    for (int i = 0; i < splits.size(); i++) {
      splits.get(i).weights = fitted.get(i);
    }
    return true;
  }
}
