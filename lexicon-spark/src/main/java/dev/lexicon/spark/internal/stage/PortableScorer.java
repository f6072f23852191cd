package dev.lexicon.spark.internal.stage;

import static org.apache.spark.sql.functions.udf;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.Sentiment;
import dev.lexicon.spark.internal.cluster.BroadcastValue;
import java.io.Serializable;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A lexicon that travels as its file, and is read once wherever it arrives. */
public final class PortableScorer implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final StructType SENTIMENT =
      new StructType()
          .add("value", DataTypes.DoubleType, false)
          .add("label", DataTypes.StringType, false)
          .add("coverage", DataTypes.DoubleType, false);

  private final byte[] file;
  private transient volatile @Nullable Scorer scorer;

  /** Wraps a lexicon. */
  public PortableScorer(Lexicon lexicon) {
    file = FileBytes.of(lexicon::write);
    scorer = Scorer.of(lexicon);
  }

  /** Returns the lexicon's file, which must not be changed. */
  public byte[] file() {
    return file;
  }

  /** Returns the scorer. */
  public Scorer scorer() {
    Scorer ready = scorer;
    return ready != null ? ready : read();
  }

  private synchronized Scorer read() {
    Scorer ready = scorer;
    if (ready == null) {
      ready = Scorer.of(FileBytes.read(file, Lexicon::read));
      scorer = ready;
    }
    return ready;
  }

  /** Returns the function from text to a struct of value, label and coverage. */
  public UserDefinedFunction function(SparkSession spark) {
    return udf(new Score(new BroadcastValue<>(spark.sparkContext(), this)), SENTIMENT)
        .withName("sentiment");
  }

  private static final class Score implements UDF1<@Nullable Object, @Nullable Row> {
    private static final long serialVersionUID = 1L;

    private final BroadcastValue<PortableScorer> shared;

    // Fetching a broadcast takes a lock that all of an executor's tasks would fight over.
    private transient volatile @Nullable Scorer scorer;

    Score(BroadcastValue<PortableScorer> shared) {
      this.shared = shared;
    }

    @Override
    public @Nullable Row call(@Nullable Object value) {
      if (value == null) {
        return null;
      }
      if (!(value instanceof String text)) {
        throw new IllegalArgumentException(
            "only strings can be scored, not " + value.getClass().getSimpleName());
      }
      Scorer ready = scorer;
      if (ready == null) {
        ready = shared.get().scorer();
        scorer = ready;
      }
      Sentiment sentiment = ready.score(text);
      return RowFactory.create(sentiment.value(), sentiment.label().name(), sentiment.coverage());
    }
  }
}
