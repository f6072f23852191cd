package dev.lexicon.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.udf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.Sentiment;
import dev.lexicon.spark.internal.stage.PortableScorer;
import dev.lexicon.spark.internal.stage.Results;
import dev.lexicon.spark.internal.stage.TextFunction;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.util.LongAccumulator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ScoringTest {
  @RegisterExtension static final TestSpark spark = new TestSpark();

  private static final Lexicon LEXICON = Lexicon.of(Map.of("laggy", -0.7, "top notch", 0.9));
  private static final List<String> TEXTS =
      Arrays.asList("Top notch screen", "so LAGGY", "not laggy at all", "a table", "", null);

  private final Dataset<Row> texts =
      spark.table("text string", TEXTS.stream().map(RowFactory::create).toList(), 2);

  @Test
  void aModelScoresAsTheScorerDoes() {
    LexiconModel model = LexiconModel.of(LEXICON).setCoverageCol("known");

    Dataset<Row> scored = model.transform(texts);

    assertThat(scored.columns())
        .containsExactly("text", "sentiment_score", "sentiment_label", "known");
    assertThat(scored.schema().json()).isEqualTo(model.transformSchema(texts.schema()).json());
    assertThat(scored.drop("text").collectAsList()).isEqualTo(expected());
  }

  @Test
  void theSqlFunctionScoresAsTheScorerDoes() {
    LexiconFunctions.register(spark.session(), "sentiment", LEXICON);
    texts.createOrReplaceTempView("texts");

    Dataset<Row> scored =
        spark
            .session()
            .sql("SELECT s.value, s.label, s.coverage FROM (SELECT sentiment(text) s FROM texts)");

    assertThat(scored.collectAsList()).isEqualTo(expected());
    assertThat(spark.session().sql("SELECT sentiment(NULL)").first().isNullAt(0)).isTrue();
    assertThatThrownBy(() -> spark.session().sql("SELECT sentiment(4)").first())
        .hasStackTraceContaining("only strings can be scored");
  }

  @Test
  void theFunctionAppliesToAColumn() {
    var sentiment = LexiconFunctions.sentiment(spark.session(), LEXICON);

    Dataset<Row> complaints = texts.where(sentiment.apply(col("text")).getField("value").lt(0));

    assertThat(complaints.collectAsList()).containsExactly(RowFactory.create("so LAGGY"));
  }

  @Test
  void aTextIsScoredOnceForAllColumns() {
    String plan = LexiconModel.of(LEXICON).transform(texts).queryExecution().optimizedPlan() + "";

    assertThat(plan).containsOnlyOnce("sentiment(");
  }

  @Test
  void aFilterOnOutputsScoresOnceAndOneOnInputsComesFirst() {
    LongAccumulator reads = spark.context().sc().longAccumulator();
    UDF1<String, String> counted =
        text -> {
          reads.add(1);
          return text;
        };
    Dataset<Row> rows =
        texts
            .repartition(2)
            .withColumn("body", udf(counted, DataTypes.StringType).apply(col("text")));

    Dataset<Row> complaints =
        LexiconModel.of(LEXICON)
            .setTextCol("body")
            .transform(rows)
            .where(
                "sentiment_label = 'NEGATIVE' AND sentiment_score < 0 AND lower(text) LIKE '%laggy%'");

    assertThat(complaints.select("text", "sentiment_label").collectAsList())
        .containsExactly(RowFactory.create("so LAGGY", "NEGATIVE"));
    assertThat(reads.value()).isEqualTo(2);
    assertThat(complaints.queryExecution().optimizedPlan() + "").containsOnlyOnce("sentiment(");
  }

  @Test
  void aFilterOnAFunctionsResultScoresOnce() {
    LongAccumulator scores = spark.context().sc().longAccumulator();
    var sentiment =
        TextFunction.of(
            spark.session(),
            "sentiment",
            Results.SENTIMENT,
            new PortableScorer(LEXICON),
            (portable, text) -> {
              scores.add(1);
              return Results.sentiment(portable.scorer().score(text));
            });

    Dataset<Row> complaints =
        texts
            .withColumn("s", sentiment.apply(col("text")))
            .where("s.label = 'NEGATIVE' AND s.value < 0");

    assertThat(complaints.select("text", "s.label").collectAsList())
        .containsExactly(RowFactory.create("so LAGGY", "NEGATIVE"));
    assertThat(scores.value()).isEqualTo(TEXTS.size() - 1);
  }

  @Test
  void findsNestedDottedAndDifferentlyCasedColumns() {
    Dataset<Row> odd =
        spark
            .session()
            .sql("SELECT named_struct('body', 'laggy') AS Review, 'top notch' AS `review.title`");
    LexiconModel model = LexiconModel.of(LEXICON).setScoreCol("").setSentimentCol("my.label");

    assertThat(model.setTextCol("review.body").transform(odd).first().get(2)).isEqualTo("NEGATIVE");
    assertThat(model.setTextCol("review.title").transform(odd).first().get(2))
        .isEqualTo("POSITIVE");
  }

  @Test
  void neverReplacesAColumn() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> LexiconModel.of(LEXICON).setScoreCol("TEXT").transform(texts))
        .withMessageContainingAll("exists already", "setScoreCol");
  }

  @Test
  void refusesAColumnThatIsNoText() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> LexiconModel.of(LEXICON).setTextCol("id").transform(spark.session().range(1)))
        .withMessageContainingAll("must hold strings", "bigint");
  }

  private static List<Row> expected() {
    Scorer scorer = Scorer.of(LEXICON);
    return TEXTS.stream()
        .map(
            text -> {
              if (text == null) {
                return RowFactory.create(null, null, null);
              }
              Sentiment s = scorer.score(text);
              return RowFactory.create(s.value(), s.label().name(), s.coverage());
            })
        .toList();
  }
}
