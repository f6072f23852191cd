package dev.lexicon.spark;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.spark.internal.stage.PortableScorer;
import dev.lexicon.spark.internal.stage.Results;
import dev.lexicon.spark.internal.stage.TextFunction;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.expressions.UserDefinedFunction;

/**
 * Scoring in Spark SQL. Each function takes a text, and gives null for null.
 *
 * <pre>{@code
 * LexiconFunctions.register(spark, "sentiment", lexicon);
 * spark.udf().register("reasons", LexiconFunctions.reasons(spark, lexicon));
 * spark.sql("SELECT sentiment(text).value, sentiment(text).label, reasons(text) FROM reviews");
 * }</pre>
 */
public final class LexiconFunctions {
  private LexiconFunctions() {}

  /**
   * Returns a function from text to a struct of {@code value}, {@code label} and {@code coverage},
   * as in {@link dev.lexicon.core.Sentiment}.
   */
  public static UserDefinedFunction sentiment(SparkSession spark, Lexicon lexicon) {
    return TextFunction.of(
        spark,
        "sentiment",
        Results.SENTIMENT,
        new PortableScorer(lexicon),
        (portable, text) -> Results.sentiment(portable.scorer().score(text)));
  }

  /**
   * Returns a function from text to an array of its opinions, in order. Each is a struct of {@code
   * term}, {@code start}, {@code end}, {@code contribution} and {@code negated}, as in {@link
   * dev.lexicon.core.Match}. Offsets count code points from 0, as Python does.
   */
  public static UserDefinedFunction reasons(SparkSession spark, Lexicon lexicon) {
    return TextFunction.of(
        spark,
        "reasons",
        Results.REASONS,
        new PortableScorer(lexicon),
        (portable, text) -> new Results(text).reasons(portable.scorer().explain(text).opinions()));
  }

  /**
   * Returns a function from text to an array of its {@linkplain dev.lexicon.core.aspect.Mention
   * mentions}, in order. Each is a struct of {@code aspect}, {@code term}, {@code start}, {@code
   * end}, {@code value}, {@code label} and its own {@link #reasons}.
   *
   * @throws IllegalArgumentException if the lexicon and the aspects are in different languages
   */
  @SuppressWarnings("InvalidParam") // The Javadoc's "aspect" is a field.
  public static UserDefinedFunction mentions(SparkSession spark, Lexicon lexicon, Aspects aspects) {
    return TextFunction.of(
        spark,
        "mentions",
        Results.MENTIONS,
        new PortableScorer(lexicon, aspects).checked(),
        (portable, text) -> new Results(text).mentions(portable.aspectScorer().mentions(text)));
  }

  /** Makes {@link #sentiment} known to a session's SQL under {@code name}. */
  public static void register(SparkSession spark, String name, Lexicon lexicon) {
    spark.udf().register(name, sentiment(spark, lexicon));
  }
}
