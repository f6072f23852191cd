package dev.lexicon.spark;

import static dev.lexicon.spark.MadeUpReviews.ENOUGH;
import static org.apache.spark.sql.functions.expr;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.appender.WriterAppender;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LexiconEstimatorTest {
  @RegisterExtension static final TestSpark spark = new TestSpark();

  private final List<Row> rows = MadeUpReviews.english(ENOUGH);

  @AfterEach
  void nothingStaysCached() {
    assertThat(spark.context().getPersistentRDDs()).isEmpty();
  }

  @Test
  void logsItsStagesSettingsAndResultButNoText() {
    Dataset<Row> reviews = spark.reviews(rows, 1);
    StringWriter log = new StringWriter();
    WriterAppender appender = WriterAppender.newBuilder().setName("test").setTarget(log).build();
    appender.start();
    Logger logger = (Logger) LogManager.getLogger(LexiconEstimator.class);
    logger.addAppender(appender);
    logger.setAdditive(false);
    logger.setLevel(Level.INFO);
    try {
      Lexicon lexicon = new LexiconEstimator().fit(reviews).lexicon();
      assertThat(log.toString())
          .containsSubsequence(
              "Started: seed",
              "ms: reading",
              "Learned " + lexicon.size() + " entries: " + lexicon.provenance(),
              "Ended")
          .doesNotContain("creepy");
    } finally {
      logger.removeAppender(appender);
      logger.setLevel(Level.OFF);
    }
  }

  @Test
  void asksForTheRulesOfAPriorWithItsOwnSpellings() {
    TextRules own = TextRules.english().with(WordList.SPELLINGS, List.of("creepy=eerie"));
    Lexicon prior = Lexicon.builder().rules(own).put("great", 0.8).build();
    Dataset<Row> reviews = spark.reviews(rows, 1);
    LexiconEstimator estimator = new LexiconEstimator().setPrior(prior);
    assertThatIllegalStateException()
        .isThrownBy(() -> estimator.fit(reviews))
        .withMessageContainingAll("#spellings", "prior.rules()", "setRules");

    Lexicon lexicon = estimator.setRules(prior.rules()).fit(reviews).lexicon();

    assertThat(lexicon.entry("creepy").orElseThrow().term()).isEqualTo("eerie");
  }

  @Test
  void learnsNoNameThatTheRowsWriteWithACapital() {
    for (int i = 0; i < 300; i++) {
      rows.set(i, RowFactory.create(rows.get(i).getString(0) + " says Zorblat, ugg", 1));
    }
    Lexicon lexicon = new LexiconEstimator().fit(spark.reviews(rows, 3)).lexicon();
    assertThat(lexicon.polarity("ugg")).isPresent();
    assertThat(lexicon.entries()).noneMatch(entry -> entry.term().contains("zorblat"));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 20})
  void learnsWhatOneMachineLearnsFromUntidyRows(int partitions) {
    for (int i = 0; i < 300; i++) {
      Row original = rows.get(i);
      String copy = original.getString(0).toUpperCase(Locale.ROOT) + "!";
      rows.add(RowFactory.create(copy, 6 - original.getInt(1)));
      rows.add(RowFactory.create(rows.get(1_000 + i).getString(0) + ", call 0171 555 0199", 1));
    }
    for (int i = 0; i < 100; i++) {
      rows.add(0, RowFactory.create(rows.get(2_000 + 3 * i).getString(0), 3));
      rows.add(0, RowFactory.create(rows.get(4_000 + 3 * i).getString(0), null));
    }
    rows.add(5, RowFactory.create(null, 5));
    rows.add(6, RowFactory.create(" \t", 1));

    Lexicon lexicon = new LexiconEstimator().fit(spark.reviews(rows, partitions)).lexicon();

    assertThat(lexicon).isEqualTo(MadeUpReviews.adapt(rows, Adaptation.builder()));
    assertThat(lexicon.polarity("creepy").orElseThrow()).isPositive();
    assertThat(lexicon.polarity("cute").orElseThrow()).isNegative();
    assertThat(lexicon.entries()).noneMatch(entry -> entry.term().contains("0199"));
  }

  @Test
  @EnabledIfSystemProperty(named = "lexicon.data", matches = ".+")
  void learnsWhatOneMachineLearnsFromRestaurantReviews() throws IOException {
    Path file = Path.of(System.getProperty("lexicon.data"), "reviews/restaurants.train.jsonl.gz");
    Dataset<Row> reviews =
        spark.session().read().schema("text string, rating double").json(file.toString());

    Lexicon lexicon = new LexiconEstimator().fit(reviews).lexicon();

    try (Corpus corpus = Corpus.read(file)) {
      assertThat(lexicon).isEqualTo(Adaptation.builder().build().adapt(corpus));
    }
  }

  @Test
  void learnsWhatOneMachineLearnsWithNoCuesAndAgainFromItsOwnResult() {
    Dataset<Row> reviews = spark.reviews(rows, 3);

    Lexicon lexicon = new LexiconEstimator().setMaxCues(0).fit(reviews).lexicon();
    Lexicon again = new LexiconEstimator().setMaxCues(0).setPrior(lexicon).fit(reviews).lexicon();

    assertThat(lexicon).isEqualTo(MadeUpReviews.adapt(rows, Adaptation.builder().maxCues(0)));
    assertThat(lexicon.cues()).isEmpty();
    assertThat(again).isEqualTo(lexicon);
  }

  @Test
  void learnsWhatOneMachineLearnsFromNeutralLabels() {
    List<Review> reviews = new ArrayList<>();
    for (Row row : rows) {
      Label label = row.getInt(1) > 3 ? Label.POSITIVE : Label.NEGATIVE;
      reviews.add(Review.labelled(row.getString(0), label));
    }
    for (Row row : MadeUpReviews.of(2_000, "Do n't you stock the %1$s? Or the #Big%3$s")) {
      reviews.add(Review.labelled(row.getString(0), Label.NEUTRAL));
    }
    List<Row> labelled =
        reviews.stream()
            .map(r -> RowFactory.create(r.text(), r.label().orElseThrow().name()))
            .toList();

    Lexicon lexicon =
        new LexiconEstimator()
            .fit(spark.table("text string, rating string", labelled, 5))
            .lexicon();

    try (Corpus corpus = Corpus.of(reviews)) {
      assertThat(lexicon).isEqualTo(Adaptation.builder().build().adapt(corpus));
    }
    assertThat(lexicon.provenance().get("reviews")).endsWith(" neutral");
    assertThat(lexicon.cues())
        .anyMatch(cue -> cue.term().contains("stock") && cue.subjectivity() < 0);
  }

  @Test
  void tellsTheLanguage() {
    List<Row> german = MadeUpReviews.of(ENOUGH, "die %s ist %s und auch das %s war sehr %s");

    Lexicon lexicon = new LexiconEstimator().fit(spark.reviews(german, 3)).lexicon();

    assertThat(lexicon.rules().language()).isEqualTo(Locale.GERMAN);
    assertThat(lexicon.polarity("excellent")).isEmpty();
  }

  @Test
  void refusesAMixOfLanguagesWhicheverComesFirst() {
    List<Row> mixed = new ArrayList<>(MadeUpReviews.of(200, "the %s was %s and the %s is very %s"));
    mixed.addAll(MadeUpReviews.of(300, "die %s ist nicht %s und auch das %s war doch sehr %s"));

    assertThatIllegalStateException()
        .isThrownBy(() -> new LexiconEstimator().fit(spark.reviews(mixed, 1)))
        .withMessageContainingAll("in German (60%), English (40%)", "setLanguage");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rating > 3",
        "if(rating > 3, 'Positive', 'NEG')",
        "concat(rating * 2, ' / 10')",
        "cast((rating - 1) / 4 as float)"
      })
  void readsRatingsOfEveryType(String rating) {
    Dataset<Row> reviews = spark.reviews(rows, 2).withColumn("rating", expr(rating));

    Lexicon lexicon = new LexiconEstimator().setPrior(Lexicon.empty()).fit(reviews).lexicon();

    assertThat(lexicon)
        .isEqualTo(MadeUpReviews.adapt(rows, Adaptation.builder().prior(Lexicon.empty())));
  }

  @Test
  void asksForAnUnclearScale() {
    assertThatIllegalStateException()
        .isThrownBy(() -> new LexiconEstimator().fit(rated("1", "2")))
        .withMessageContainingAll("from 1 to 2", "setRatingScale");
    assertThatIllegalStateException()
        .isThrownBy(() -> new LexiconEstimator().fit(rated("4/5", "2/10")))
        .withMessageContaining("some ratings are out of 5 and some out of 10");
  }

  @Test
  void refusesRatingsOffTheStatedScale() {
    assertThatIllegalStateException()
        .isThrownBy(() -> new LexiconEstimator().setRatingScale(1, 5).fit(rated("1", "5", "9")))
        .withMessageContainingAll("1 to 5", "1 of the 3 rows", "9.0");
  }

  @Test
  void refusesWhatIsNoRatingWithoutQuotingIt() {
    assertThatIllegalStateException()
        .isThrownBy(() -> new LexiconEstimator().fit(rated("1", "5", "ann@example.org")))
        .withMessageContainingAll("\"rating\"", "1 of the 3 rows")
        .withMessageNotContaining("example.org");
  }

  @Test
  void needsRatingsOfBothClasses() {
    assertThatIllegalStateException()
        .isThrownBy(() -> new LexiconEstimator().fit(rated(null, "NaN")))
        .withMessageContaining("no rating in any of the 2 rows");
    assertThatIllegalStateException()
        .isThrownBy(() -> new LexiconEstimator().fit(rated("5").limit(0)))
        .withMessageContaining("0 rows");
    assertThatIllegalStateException()
        .isThrownBy(() -> new LexiconEstimator().fit(rated("4", "5")))
        .withMessageContaining("2 positive and 0 negative");
  }

  @Test
  void checksColumnsAndSettingsAtOnce() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new LexiconEstimator().setRatingCol("stars").fit(rated("5")))
        .withMessageContainingAll("\"stars\"", "[text, rating]", "setRatingCol");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> new LexiconEstimator().fit(rated("5").withColumn("rating", expr("now()"))))
        .withMessageContaining("not timestamp");
    assertThatIllegalArgumentException().isThrownBy(() -> new LexiconEstimator().setMaxEntries(0));
    assertThatIllegalArgumentException().isThrownBy(() -> new LexiconEstimator().setMaxCues(-1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new LexiconEstimator().setRatingScale(5, 5));
  }

  @ParameterizedTest
  @ValueSource(strings = {"reading", "tuning"})
  void anInterruptCancels(String stage) {
    LexiconEstimator estimator =
        new LexiconEstimator()
            .setProgress(
                progress -> {
                  if (progress.stage().equals(stage)) {
                    Thread.currentThread().interrupt();
                  }
                });

    assertThatThrownBy(() -> estimator.fit(spark.reviews(rows, 2)))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  /** One review a partition, so that what is seen in each has to be merged. */
  private static Dataset<Row> rated(String... ratings) {
    List<Row> few = new ArrayList<>();
    Arrays.stream(ratings).forEach(r -> few.add(RowFactory.create("lamp " + few.size(), r)));
    return spark.table("text string, rating string", few, few.size());
  }
}
