package dev.lexicon.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.text.WordList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.ml.PipelineModel;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * Version 0.1 saved these stages, from 60 model-written reviews, and gave the values expected here.
 * Neither may be made again with a later version.
 */
class SavedStagesTest {
  @RegisterExtension static final TestSpark spark = new TestSpark();

  private static final String SAVED = "src/test/resources/saved-by-0.1/";
  private static final Corrections CORRECTIONS =
      Corrections.none().pin("cute", 0.25).pin("=)", 0.5).remove("flimsy");

  @Test
  void aModelScoresAsItDid() {
    LexiconModel model = LexiconModel.load(SAVED + "model");

    assertThat(model.transform(texts()).select("score", "verdict", "known").collectAsList())
        .containsExactly(
            RowFactory.create(0.7701302079095284, "POSITIVE", 0.5),
            RowFactory.create(-0.9706894855133702, "NEGATIVE", 0.8333333333333334),
            RowFactory.create(-0.07661418000625589, "NEUTRAL", 0.6666666666666666),
            RowFactory.create(0.1597233814992824, "POSITIVE", 1.0),
            RowFactory.create(0.0, "NO_EVIDENCE", 0.0),
            RowFactory.create(-0.042364049582526396, "NEUTRAL", 0.4));
    assertThat(model.lexicon().corrections()).isEqualTo(CORRECTIONS);
    assertThat(model.lexicon().fingerprint())
        .isEqualTo("2b6f5022b2501db1c266bf4eb2e29ba24c4f70b53a6bf4612e244e4ae5f0d80c");
  }

  @Test
  void aPipelineModelScoresAsItDid() {
    PipelineModel pipeline = PipelineModel.load(SAVED + "pipeline");

    Dataset<Row> scored = pipeline.transform(texts());

    assertThat(scored.select("sentiment_score", "sentiment_label").collectAsList())
        .containsExactly(
            RowFactory.create(0.839377043406953, "POSITIVE"),
            RowFactory.create(-0.9357581909503723, "NEGATIVE"),
            RowFactory.create(-0.43506101020476884, "NEGATIVE"),
            RowFactory.create(-0.7166059523334413, "NEGATIVE"),
            RowFactory.create(-0.43892143487827556, "NEGATIVE"),
            RowFactory.create(0.0, "NO_EVIDENCE"));
    assertThat(((LexiconModel) pipeline.stages()[0]).lexicon().fingerprint())
        .isEqualTo("1597537eaad22c8ad8b60c8cde544096b6f3f144cbc576bd849a4245d1ec45ec");
  }

  @Test
  void anEstimatorKeepsEverySetting(@TempDir Path folder) throws IOException {
    LexiconEstimator estimator = LexiconEstimator.load(SAVED + "estimator");

    assertThat(estimator.getTextCol()).isEqualTo("body");
    assertThat(estimator.getRatingCol()).isEqualTo("stars");
    assertThat(estimator.getScoreCol()).isEqualTo("score");
    assertThat(estimator.getSentimentCol()).isEqualTo("verdict");
    assertThat(estimator.getCoverageCol()).isEqualTo("known");
    assertThat(estimator.getOrDefault(estimator.ratingScale())).containsExactly(1, 10);
    assertThat(estimator.getMaxEntries()).isEqualTo(40);
    assertThat(estimator.getMaxCues()).isEqualTo(Integer.MAX_VALUE);
    assertThat(estimator.getMinReviews()).isEqualTo(2);
    assertThat(estimator.getSeed()).isEqualTo(1L << 40);

    // The other settings have no getter, and show only in what is saved.
    estimator.save(folder.resolve("again").toString());
    Path data = folder.resolve("again/data");
    assertThat(Corrections.read(data.resolve("corrections.tsv"))).isEqualTo(CORRECTIONS);
    assertThat(Lexicon.read(data.resolve("prior.tsv")).fingerprint())
        .isEqualTo("85de218d5a3a61b5dbfca8f1a48cbbaed45ebf9068cc1cbaf1005827e4644dc0");
    assertThat(Lexicon.read(data.resolve("rules.tsv")).rules().words(WordList.NEGATORS))
        .containsExactlyInAnyOrder("not", "never", "nary");
  }

  private static Dataset<Row> texts() {
    List<Row> rows =
        Stream.of(
                "A creepy, sturdy lantern",
                "Not creepy, and it fell apart",
                "Spooky but dull",
                "So cute =)",
                "Flimsy",
                "Nary a top notch mask")
            .map(RowFactory::create)
            .toList();
    return spark.table("body string", rows, 1);
  }
}
