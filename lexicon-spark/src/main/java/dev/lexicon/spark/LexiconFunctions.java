package dev.lexicon.spark;

import dev.lexicon.core.Lexicon;
import dev.lexicon.spark.internal.stage.PortableScorer;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.expressions.UserDefinedFunction;

/**
 * Scoring in Spark SQL.
 *
 * <pre>{@code
 * LexiconFunctions.register(spark, "sentiment", lexicon);
 * spark.sql("SELECT sentiment(text).value, sentiment(text).label FROM reviews");
 * }</pre>
 */
public final class LexiconFunctions {
  private LexiconFunctions() {}

  /**
   * Returns a function from text to a struct of {@code value}, {@code label} and {@code coverage},
   * as in {@link dev.lexicon.core.Sentiment}. Null text gives null.
   */
  public static UserDefinedFunction sentiment(SparkSession spark, Lexicon lexicon) {
    return new PortableScorer(lexicon).function(spark);
  }

  /** Makes {@link #sentiment} known to a session's SQL under {@code name}. */
  public static void register(SparkSession spark, String name, Lexicon lexicon) {
    spark.udf().register(name, sentiment(spark, lexicon));
  }
}
