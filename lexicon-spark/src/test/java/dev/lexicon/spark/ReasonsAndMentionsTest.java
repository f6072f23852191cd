package dev.lexicon.spark;

import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Match;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.core.aspect.Mention;
import dev.lexicon.core.text.TextRules;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReasonsAndMentionsTest {
  @RegisterExtension static final TestSpark spark = new TestSpark();

  private static final Lexicon LEXICON = Lexicon.of(Map.of("rude", -0.7, "clean", 0.6));
  private static final Aspects ASPECTS =
      Aspects.builder().aspect("room").aspect("service", "staff", "waiter").build();
  private static final String MIXED = "The room was not clean, and the staff were RUDE";

  @Test
  void theColumnsHoldWhatTheScorersGive() {
    Dataset<Row> texts = texts(MIXED, "", null);

    Dataset<Row> scored = model().transform(texts);

    assertThat(scored.schema().json()).isEqualTo(model().transformSchema(texts.schema()).json());
    List<Row> rows = scored.select("reasons", "aspect_mentions", "sentiment_score").collectAsList();
    Scorer scorer = Scorer.of(LEXICON);
    assertThat(rows.get(0).<Row>getList(0))
        .hasSize(2)
        .isEqualTo(reasons(scorer.explain(MIXED).opinions()));
    assertThat(rows.get(0).getDouble(2)).isEqualTo(scorer.score(MIXED).value());
    List<Mention> expected = AspectScorer.of(LEXICON, ASPECTS).mentions(MIXED);
    assertThat(rows.get(0).<Row>getList(1))
        .hasSize(2)
        .zipSatisfy(
            expected,
            (row, m) -> {
              assertThat(List.of("aspect", "term", "start", "end", "value", "label"))
                  .map(field -> row.<Object>getAs(field))
                  .containsExactly(
                      m.aspect(), m.term(), m.start(), m.end(), m.sentiment().value(), "NEGATIVE");
              assertThat(row.<Row>getList(6)).isEqualTo(reasons(m.opinions()));
            });
    assertThat(List.of(rows.get(1).getList(0), rows.get(1).getList(1))).allMatch(List::isEmpty);
    assertThat(rows.get(2)).isEqualTo(RowFactory.create(null, null, null));
  }

  @Test
  void theFunctionsGiveWhatTheModelGives() {
    Dataset<Row> texts = texts(MIXED, "", null);

    Dataset<Row> found =
        texts.select(
            LexiconFunctions.reasons(spark.session(), LEXICON).apply(col("text")),
            LexiconFunctions.mentions(spark.session(), LEXICON, ASPECTS).apply(col("text")));

    assertThat(found.collectAsList())
        .isEqualTo(model().transform(texts).select("reasons", "aspect_mentions").collectAsList());
  }

  @Test
  void mentionsAddUpInAGroupBy() {
    Dataset<Row> scored = model().transform(texts(MIXED, "A rude waiter", "A clean room", null));

    Dataset<Row> counts =
        scored.selectExpr("inline(aspect_mentions)").groupBy("aspect", "label").count();

    assertThat(counts.collectAsList())
        .containsExactlyInAnyOrder(
            RowFactory.create("room", "NEGATIVE", 1L),
            RowFactory.create("room", "POSITIVE", 1L),
            RowFactory.create("service", "NEGATIVE", 2L));
    assertThat(counts.queryExecution().optimizedPlan() + "").containsOnlyOnce("sentiment(");
  }

  /** Spark pushes the choice of a lone field into the generator that holds the results. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "sentiment_label",
        "reasons.term",
        "reasons[0].term",
        "explode(reasons.term)",
        "aspect_mentions.aspect",
        "aspect_mentions.reasons",
        "aspect_mentions[1].reasons.term",
        "inline(aspect_mentions.reasons[0])"
      })
  void anyOneFieldCanBeSelected(String field) {
    Dataset<Row> scored = model().transform(texts(MIXED, null));
    Dataset<Row> stored = spark.session().createDataFrame(scored.collectAsList(), scored.schema());

    assertThat(scored.selectExpr(field).collectAsList())
        .isEqualTo(stored.selectExpr(field).collectAsList());
    assertThat(
            scored
                .selectExpr("explode(aspect_mentions) m")
                .select("m.reasons.term")
                .collectAsList())
        .isEqualTo(
            stored
                .selectExpr("explode(aspect_mentions) m")
                .select("m.reasons.term")
                .collectAsList());
  }

  @Test
  void offsetsCountCharactersAsSparkDoes() {
    Dataset<Row> scored = model().transform(texts("🎃🎃 RUDE🎃 staff, 🎃 clean room🎃"));
    String words = "substring(text, start + 1, end - start)";

    assertThat(scored.selectExpr("text", "inline(reasons)").selectExpr(words).collectAsList())
        .containsExactly(RowFactory.create("RUDE"), RowFactory.create("clean"));
    assertThat(
            scored.selectExpr("text", "inline(aspect_mentions)").selectExpr(words).collectAsList())
        .containsExactly(RowFactory.create("staff"), RowFactory.create("room"));
  }

  @Test
  void aspectsSurviveSavingFittingAndCopying(@TempDir Path folder) throws IOException {
    String estimator = folder.resolve("estimator").toString();
    String model = folder.resolve("model").toString();
    new LexiconEstimator().setAspects(ASPECTS).setMentionsCol("said").save(estimator);

    LexiconEstimator.load(estimator)
        .fit(spark.reviews(MadeUpReviews.english(MadeUpReviews.ENOUGH), 1), new ParamMap())
        .copy(new ParamMap())
        .save(model);

    Dataset<Row> scored = LexiconModel.load(model).transform(texts("The waiter was creepy"));
    assertThat(scored.selectExpr("said[0].aspect", "said[0].label").first())
        .isEqualTo(RowFactory.create("service", "POSITIVE"));
  }

  @Test
  void aspectsTakeTheLexiconsLanguageUnlessTheyStateAnother() throws IOException {
    Lexicon german = Lexicon.builder().rules(TextRules.of(Locale.GERMAN)).put("laut", -0.6).build();
    LexiconModel model =
        LexiconModel.of(german).setAspects(Aspects.builder().aspect("Straße").build());
    byte[] file = "#language\ten\naspect\tterm\nroom\troom\n".getBytes(StandardCharsets.UTF_8);
    Aspects english = Aspects.read(new ByteArrayInputStream(file));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> model.setAspects(english))
        .withMessageContaining("language");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> LexiconFunctions.mentions(spark.session(), german, english));
    assertThat(
            model
                .transform(texts("Die Straße ist laut"))
                .selectExpr("aspect_mentions[0].label")
                .first())
        .isEqualTo(RowFactory.create("NEGATIVE"));
  }

  @Test
  void aColumnOfMentionsNeedsAspects() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> LexiconModel.of(LEXICON).setMentionsCol("said").transform(texts(MIXED)))
        .withMessageContaining("setAspects");
    assertThat(model().setMentionsCol("").transform(texts(MIXED)).columns())
        .containsExactly("text", "sentiment_score", "sentiment_label", "reasons");
  }

  private static LexiconModel model() {
    return LexiconModel.of(LEXICON).setReasonsCol("reasons").setAspects(ASPECTS);
  }

  private static List<Row> reasons(List<Match> opinions) {
    return opinions.stream()
        .map(m -> RowFactory.create(m.term(), m.start(), m.end(), m.contribution(), m.negated()))
        .toList();
  }

  private static Dataset<Row> texts(String... texts) {
    return spark.table("text string", Arrays.stream(texts).map(RowFactory::create).toList(), 1);
  }
}
