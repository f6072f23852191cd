package dev.lexicon.spark;

import static dev.lexicon.spark.MadeUpReviews.ENOUGH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.spark.ml.Pipeline;
import org.apache.spark.ml.PipelineModel;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Runs under Kryo, as many clusters do; the other tests use Spark's default serializer. */
class PipelineTest {
  @RegisterExtension static final TestSpark spark = new TestSpark("local[2]", TestSpark.KRYO);

  private static final Lexicon PRIOR = Lexicon.of(Map.of("spooky", 0.5, "dull", -0.4));

  private final List<Row> rows = MadeUpReviews.english(ENOUGH);
  private final Dataset<Row> reviews = spark.reviews(rows, 3).toDF("body", "stars");

  @TempDir Path folder;

  @Test
  void aPipelineAndItsModelSaveAndLoad() throws IOException {
    Corrections corrections = Corrections.none().pin("cute", 0.25).pin("=)", 0.5).remove("flimsy");
    LexiconEstimator estimator =
        estimator()
            .setScoreCol("score")
            .setRatingScale(1, 5)
            .setPrior(PRIOR)
            .setCorrections(corrections)
            .setMaxEntries(50)
            .setMinReviews(5)
            .setSeed(1L << 40);
    new Pipeline().setStages(new PipelineStage[] {estimator}).save(path("pipeline"));

    PipelineModel fitted = Pipeline.load(path("pipeline")).fit(reviews);
    fitted.save(path("model"));
    PipelineModel loaded = PipelineModel.load(path("model"));

    Adaptation.Builder same =
        Adaptation.builder()
            .prior(PRIOR)
            .corrections(corrections)
            .maxEntries(50)
            .minReviews(5)
            .seed(1L << 40);
    assertThat(((LexiconModel) loaded.stages()[0]).lexicon())
        .isEqualTo(MadeUpReviews.adapt(rows, same));
    assertThat(loaded.transform(reviews).select("score").takeAsList(100))
        .isEqualTo(fitted.transform(reviews).select("score").takeAsList(100));
  }

  @Test
  void statedRulesAndScaleSurviveSavingAndCopying() throws IOException {
    TextRules rules = TextRules.of(Locale.GERMAN).with(WordList.NEGATORS, List.of("not"));
    estimator().setRules(rules).setRatingScale(0, 6).save(path("estimator"));
    LexiconEstimator loaded = LexiconEstimator.load(path("estimator"));

    LexiconModel model = loaded.fit(reviews, new ParamMap().put(loaded.maxEntries().w(20)));

    assertThat(model.lexicon().rules().language()).isEqualTo(Locale.GERMAN);
    assertThat(model.lexicon().rules().words(WordList.NEGATORS)).containsExactly("not");
    assertThat(model.lexicon().size()).isEqualTo(20);
    assertThat(loaded.getOrDefault(loaded.ratingScale())).containsExactly(0, 6);
    assertThat(loaded.getMaxEntries()).isEqualTo(20_000);
    assertThat(model.copy(new ParamMap()).parent().uid()).isEqualTo(loaded.uid());
  }

  @Test
  void aTermFilterSurvivesCopyingAndIsNeverLostInSaving() {
    LexiconEstimator estimator =
        estimator().setPrior(PRIOR).setTermFilter(term -> !term.contains("cute"));

    Lexicon lexicon = estimator.fit(reviews, new ParamMap()).lexicon();

    assertThat(lexicon.polarity("creepy")).isPresent();
    assertThat(lexicon.polarity("cute")).isEmpty();
    assertThatThrownBy(() -> estimator.save(path("stage"))).hasMessageContaining("term filter");
  }

  @Test
  void aSavedModelHoldsTheLexiconsOwnFileWhichCanBeEdited() throws IOException {
    Path file = savedLexicon();
    assertThat(Lexicon.read(file)).isEqualTo(PRIOR);

    Files.writeString(file, Files.readString(file).replace("-0.4", "-0.9"));

    assertThat(LexiconModel.load(path("model")).lexicon().polarity("dull")).hasValue(-0.9);
  }

  @Test
  void aCutOffModelIsRefused() throws IOException {
    Path file = savedLexicon();
    String whole = Files.readString(file);
    Files.writeString(file, whole.substring(0, whole.lastIndexOf("spooky")));

    assertThatThrownBy(() -> LexiconModel.load(path("model")))
        .hasMessageContaining("lexicon.tsv")
        .hasRootCauseInstanceOf(FileFormatException.class);
  }

  @Test
  void savingReplacesOnlyWhenAsked() throws IOException {
    estimator().setPrior(PRIOR).save(path("stage"));

    assertThatThrownBy(() -> estimator().save(path("stage"))).isInstanceOf(IOException.class);
    estimator().write().overwrite().save(path("stage"));

    assertThat(folder.resolve("stage/data/prior.tsv")).doesNotExist();
    assertThatThrownBy(() -> LexiconModel.load(path("stage")))
        .hasMessageContaining("LexiconEstimator");
  }

  private Path savedLexicon() throws IOException {
    LexiconModel.of(PRIOR).save(path("model"));
    return folder.resolve("model/data/lexicon.tsv");
  }

  private static LexiconEstimator estimator() {
    return new LexiconEstimator().setTextCol("body").setRatingCol("stars");
  }

  private String path(String name) {
    return folder.resolve(name).toString();
  }
}
