package dev.lexicon.core.job;

import java.util.OptionalDouble;

/**
 * How far a long job has come.
 *
 * @param stage what the job is doing, in a word or two
 * @param done the units of this stage that are finished
 * @param total the units in this stage, or 0 when unknown
 * @param loss the training loss, where one has just been measured
 */
public record Progress(String stage, long done, long total, OptionalDouble loss) {
  /** Progress without a loss. */
  public Progress(String stage, long done, long total) {
    this(stage, done, total, OptionalDouble.empty());
  }

  @Override
  public String toString() {
    return stage
        + " "
        + done
        + (total > 0 ? "/" + total : "")
        + (loss.isPresent() ? ", loss " + (float) loss.getAsDouble() : "");
  }
}
