package dev.lexicon.eval.internal.findings;

import static dev.lexicon.core.internal.ConfusionMatrix.NEGATIVE;
import static dev.lexicon.core.internal.ConfusionMatrix.POSITIVE;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.ConfusionMatrix;
import dev.lexicon.core.internal.HeldOutRecord;
import dev.lexicon.eval.Interval;
import dev.lexicon.eval.internal.stats.Binomial;
import java.util.Optional;

/**
 * What a learner recorded of the reviews that it held out, with 95% Wilson intervals. It samples
 * the two classes apart, so plain accuracy would mean nothing.
 *
 * @param positive the share of the positive reviews that were right
 * @param negative the same for the negative ones
 */
public record RecordedAccuracy(long reviews, Interval positive, Interval negative) {
  /** Returns the record, if the lexicon has one. */
  public static Optional<RecordedAccuracy> of(Lexicon lexicon) {
    return HeldOutRecord.in(lexicon.provenance()).map(RecordedAccuracy::of);
  }

  /** Returns the figures of some counts by sign. */
  public static RecordedAccuracy of(ConfusionMatrix signs) {
    return new RecordedAccuracy(signs.size(), recall(signs, POSITIVE), recall(signs, NEGATIVE));
  }

  /** Returns the mean of both classes. Their margins are independent, so they add in squares. */
  public Interval balanced() {
    double mean = (positive.value() + negative.value()) / 2;
    double below = Math.hypot(positive.value() - positive.low(), negative.value() - negative.low());
    double above =
        Math.hypot(positive.high() - positive.value(), negative.high() - negative.value());
    return new Interval(mean, mean - below / 2, mean + above / 2);
  }

  private static Interval recall(ConfusionMatrix signs, int sign) {
    return Binomial.interval(signs.recall(sign), signs.size(sign));
  }
}
