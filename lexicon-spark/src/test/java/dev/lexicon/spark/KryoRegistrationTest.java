package dev.lexicon.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.core.Scorer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class KryoRegistrationTest {
  @RegisterExtension
  static final TestSpark spark =
      new TestSpark(
          "local[2]",
          Map.of(
              "spark.serializer",
              "org.apache.spark.serializer.KryoSerializer",
              "spark.kryo.registrationRequired",
              true,
              "spark.kryo.registrator",
              LexiconKryoRegistrator.class.getName(),
              // Enough partitions to be summed in a tree.
              "spark.sql.leafNodeDefaultParallelism",
              20,
              // More than there is, so that every cached block goes through Kryo to the disk.
              "spark.storage.unrollMemoryThreshold",
              1L << 40));

  @Test
  void fitsSavesAndScoresWithNoRoomInMemory(@TempDir Path folder) throws IOException {
    List<Row> rows = MadeUpReviews.english(MadeUpReviews.ENOUGH);
    Dataset<Row> reviews =
        spark.session().createDataFrame(rows, StructType.fromDDL("text string, rating int"));
    String path = folder.resolve("model").toString();

    new LexiconEstimator().fit(reviews).save(path);
    LexiconModel model = LexiconModel.load(path);

    assertThat(model.lexicon()).isEqualTo(MadeUpReviews.adapt(rows, Adaptation.builder()));
    assertThat(model.transform(reviews).first().<Double>getAs("sentiment_score"))
        .isEqualTo(Scorer.of(model.lexicon()).score(rows.get(0).getString(0)).value());
  }
}
