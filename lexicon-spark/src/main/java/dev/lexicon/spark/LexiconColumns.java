package dev.lexicon.spark;

import java.util.Objects;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.Params;

/**
 * The columns that a {@link LexiconEstimator} and its {@link LexiconModel} share. An output column
 * whose name is empty is left out.
 *
 * @param <S> the stage, which each setter returns
 */
public interface LexiconColumns<S> extends Params {
  /** The column of text; {@code text} by default. */
  default Param<String> textCol() {
    return new Param<>(this, "textCol", "the column of text");
  }

  /** The output column of scores from -1 to 1; {@code sentiment_score} by default. */
  default Param<String> scoreCol() {
    return new Param<>(this, "scoreCol", "the output column of scores from -1 to 1");
  }

  /**
   * The output column of {@link dev.lexicon.core.Label} names; {@code sentiment_label} by default.
   */
  default Param<String> sentimentCol() {
    return new Param<>(
        this, "sentimentCol", "the output column of POSITIVE, NEGATIVE, NEUTRAL or NO_EVIDENCE");
  }

  /** The output column of the share of a text's words that were known; left out by default. */
  default Param<String> coverageCol() {
    return new Param<>(this, "coverageCol", "the output column of the share of known words");
  }

  /**
   * The output column of {@linkplain LexiconFunctions#reasons reasons} for the score; left out by
   * default.
   */
  default Param<String> reasonsCol() {
    return new Param<>(this, "reasonsCol", "the output column of the opinions behind the score");
  }

  /**
   * The output column of {@linkplain LexiconFunctions#mentions mentions} of aspects; by default
   * {@code aspect_mentions} if the stage has aspects, and otherwise left out.
   */
  default Param<String> mentionsCol() {
    return new Param<>(this, "mentionsCol", "the output column of the mentions of aspects");
  }

  /** Returns {@link #textCol}. */
  default String getTextCol() {
    return getOrDefault(textCol());
  }

  /** Returns {@link #scoreCol}. */
  default String getScoreCol() {
    return getOrDefault(scoreCol());
  }

  /** Returns {@link #sentimentCol}. */
  default String getSentimentCol() {
    return getOrDefault(sentimentCol());
  }

  /** Returns {@link #coverageCol}. */
  default String getCoverageCol() {
    return getOrDefault(coverageCol());
  }

  /** Returns {@link #reasonsCol}. */
  default String getReasonsCol() {
    return getOrDefault(reasonsCol());
  }

  /** Returns {@link #mentionsCol}. */
  default String getMentionsCol() {
    return getOrDefault(mentionsCol());
  }

  /** Sets {@link #textCol}. */
  default S setTextCol(String name) {
    return name(textCol(), name);
  }

  /** Sets {@link #scoreCol}. */
  default S setScoreCol(String name) {
    return name(scoreCol(), name);
  }

  /** Sets {@link #sentimentCol}. */
  default S setSentimentCol(String name) {
    return name(sentimentCol(), name);
  }

  /** Sets {@link #coverageCol}. */
  default S setCoverageCol(String name) {
    return name(coverageCol(), name);
  }

  /** Sets {@link #reasonsCol}. */
  default S setReasonsCol(String name) {
    return name(reasonsCol(), name);
  }

  /** Sets {@link #mentionsCol}. */
  default S setMentionsCol(String name) {
    return name(mentionsCol(), name);
  }

  @SuppressWarnings("unchecked") // Both stages give their own type.
  private S name(Param<String> column, String name) {
    return (S) set(column, Objects.requireNonNull(name, column.name()));
  }
}
