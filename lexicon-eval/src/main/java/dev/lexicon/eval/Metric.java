package dev.lexicon.eval;

import static dev.lexicon.core.internal.ConfusionMatrix.NEGATIVE;
import static dev.lexicon.core.internal.ConfusionMatrix.NEUTRAL;
import static dev.lexicon.core.internal.ConfusionMatrix.POSITIVE;

import dev.lexicon.eval.internal.stats.OutcomeMetrics;
import java.util.Locale;

/** A figure of merit, defined as in scikit-learn and SciPy. One that would be 0/0 is NaN. */
public enum Metric {
  /** The share of covered items that are right. */
  ACCURACY,
  /** The mean recall of the classes that occur. */
  BALANCED_ACCURACY,
  /** The mean F1 of the classes that occur or are predicted. */
  MACRO_F1,
  /** The chance that a positive item outscores a negative one; neutral items are left out. */
  AUC,
  /** Pearson's correlation between the score and the gold label as -1, 0 or 1. */
  CORRELATION,
  /** The share of gold words that have a polarity. Texts are always covered. */
  COVERAGE,
  /** The share of the items called positive that are. */
  POSITIVE_PRECISION,
  /** The share of covered positive items that are right: the accuracy on that class. */
  POSITIVE_RECALL,
  /** The harmonic mean of positive precision and recall. */
  POSITIVE_F1,
  /** The share of positive gold words that have a polarity. */
  POSITIVE_COVERAGE,
  /** The share of the items called negative that are. */
  NEGATIVE_PRECISION,
  /** The share of covered negative items that are right: the accuracy on that class. */
  NEGATIVE_RECALL,
  /** The harmonic mean of negative precision and recall. */
  NEGATIVE_F1,
  /** The share of negative gold words that have a polarity. */
  NEGATIVE_COVERAGE,
  /** The share of the items called neutral that are. */
  NEUTRAL_PRECISION,
  /** The share of covered neutral items that are right: the accuracy on that class. */
  NEUTRAL_RECALL,
  /** The harmonic mean of neutral precision and recall. */
  NEUTRAL_F1;

  /** Returns the name for a table's heading, such as "balanced accuracy". */
  public String title() {
    return this == AUC
        ? name()
        : name().toLowerCase(Locale.ROOT).replace('_', ' ').replace("f1", "F1");
  }

  double of(OutcomeMetrics metrics) {
    return switch (this) {
      case ACCURACY -> metrics.covered().accuracy();
      case BALANCED_ACCURACY -> metrics.covered().balancedAccuracy();
      case MACRO_F1 -> metrics.covered().macroF1();
      case AUC -> metrics.auc();
      case CORRELATION -> metrics.correlation();
      case COVERAGE -> metrics.coverage();
      case POSITIVE_PRECISION -> metrics.covered().precision(POSITIVE);
      case POSITIVE_RECALL -> metrics.covered().recall(POSITIVE);
      case POSITIVE_F1 -> metrics.covered().f1(POSITIVE);
      case POSITIVE_COVERAGE -> metrics.coverage(POSITIVE);
      case NEGATIVE_PRECISION -> metrics.covered().precision(NEGATIVE);
      case NEGATIVE_RECALL -> metrics.covered().recall(NEGATIVE);
      case NEGATIVE_F1 -> metrics.covered().f1(NEGATIVE);
      case NEGATIVE_COVERAGE -> metrics.coverage(NEGATIVE);
      case NEUTRAL_PRECISION -> metrics.covered().precision(NEUTRAL);
      case NEUTRAL_RECALL -> metrics.covered().recall(NEUTRAL);
      case NEUTRAL_F1 -> metrics.covered().f1(NEUTRAL);
    };
  }
}
