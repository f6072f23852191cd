package dev.lexicon.core.tools;

import static dev.lexicon.core.internal.ConfusionMatrix.NEGATIVE;
import static dev.lexicon.core.internal.ConfusionMatrix.NEUTRAL;
import static dev.lexicon.core.internal.ConfusionMatrix.POSITIVE;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.ConfusionMatrix;
import java.util.Arrays;
import java.util.Locale;

/**
 * A neutral band chosen on labelled texts. Both figures are measured on those same texts.
 *
 * @param lexicon the lexicon with the chosen band; its scores are unchanged
 * @param macroF1Before the mean F1 of the positive, negative and neutral class with the old band
 * @param macroF1 the same with the chosen band
 */
public record NeutralBand(Lexicon lexicon, double macroF1Before, double macroF1) {
  /** A formula holds its band to four decimals, so these are all the bands there are. */
  private static final int STEPS = 10_000;

  private static final int MIN_TEXTS = 10;

  /**
   * Chooses the band with the best mean F1 over the three classes; a text without evidence counts
   * as labelled neutral. Use texts that the lexicon was not learned from.
   *
   * @param texts labelled or rated; a middle rating means neutral
   * @throws IllegalArgumentException with fewer than 10 neutral texts, or fewer than 10 others
   * @throws IllegalStateException if the texts have no ratings, or their scale is unclear
   */
  public static NeutralBand calibrate(Lexicon lexicon, Corpus texts) {
    texts.requireLabels();
    Scorer scorer = Scorer.of(lexicon);
    // Each text by the sign of its score: all of them, and by the narrowest band that holds it.
    ConfusionMatrix confusion = new ConfusionMatrix();
    ConfusionMatrix[] byBand = new ConfusionMatrix[STEPS + 1];
    Arrays.setAll(byBand, band -> new ConfusionMatrix());
    texts
        .reviews()
        .forEach(
            review -> {
              Checks.notInterrupted();
              Label label = texts.label(review).orElse(Label.NO_EVIDENCE);
              if (label != Label.NO_EVIDENCE) {
                int gold =
                    label == Label.NEUTRAL
                        ? NEUTRAL
                        : label == Label.POSITIVE ? POSITIVE : NEGATIVE;
                double score = scorer.score(review.text()).value();
                int sign = score > 0 ? POSITIVE : NEGATIVE;
                confusion.add(gold, sign, 1);
                byBand[(int) Math.ceil(Math.abs(score) * STEPS)].add(gold, sign, 1);
              }
            });
    requireEnough(confusion);

    double[] f1 = new double[STEPS + 1];
    for (int band = 0; band <= STEPS; band++) {
      for (int gold = NEGATIVE; gold <= POSITIVE; gold++) {
        for (int sign = NEGATIVE; sign <= POSITIVE; sign++) {
          confusion.add(gold, sign, -byBand[band].count(gold, sign));
          confusion.add(gold, NEUTRAL, byBand[band].count(gold, sign));
        }
      }
      f1[band] = confusion.macroF1();
    }
    int best = middleOfBest(f1);
    Lexicon calibrated =
        lexicon.toBuilder()
            .formula(lexicon.formula().withNeutralBand((double) best / STEPS))
            .build();
    int old = (int) Math.round(lexicon.formula().neutralBand() * STEPS);
    return new NeutralBand(calibrated, f1[old], f1[best]);
  }

  /** Returns the chosen band: a score no further than this from 0 is labelled neutral. */
  public double width() {
    return lexicon.formula().neutralBand();
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "neutral band %.4f: macro F1 %.3f -> %.3f", width(), macroF1Before, macroF1);
  }

  private static void requireEnough(ConfusionMatrix confusion) {
    long neutral = confusion.size(NEUTRAL);
    long polar = confusion.size() - neutral;
    if (neutral < MIN_TEXTS || polar < MIN_TEXTS) {
      throw new IllegalArgumentException(
          ("calibration needs at least " + MIN_TEXTS + " neutral or middle-rated texts and ")
              + (MIN_TEXTS + " positive or negative ones, but got " + neutral + " and " + polar));
    }
  }

  /** Every band between two neighbouring scores does equally well; the middle one is safest. */
  private static int middleOfBest(double[] f1) {
    int first = 0;
    for (int band = 1; band < f1.length; band++) {
      first = f1[band] > f1[first] ? band : first;
    }
    int last = first;
    while (last + 1 < f1.length && f1[last + 1] == f1[first]) {
      last++;
    }
    return (first + last) / 2;
  }
}
