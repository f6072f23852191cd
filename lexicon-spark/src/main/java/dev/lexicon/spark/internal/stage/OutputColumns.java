package dev.lexicon.spark.internal.stage;

import static org.apache.spark.sql.functions.array;
import static org.apache.spark.sql.functions.explode_outer;

import dev.lexicon.core.Explanation;
import dev.lexicon.core.Sentiment;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** The columns that scoring adds. One with an empty name is left out. */
public final class OutputColumns {
  private record Output(String name, String field, DataType type, String setter) {}

  private final List<Output> outputs = new ArrayList<>();
  private final StructType struct;
  private final TextFunction.Body body;

  /** Takes each column's name. */
  public OutputColumns(
      String score, String sentiment, String coverage, String reasons, String mentions) {
    outputs.add(new Output(score, "value", DataTypes.DoubleType, "setScoreCol"));
    outputs.add(new Output(sentiment, "label", DataTypes.StringType, "setSentimentCol"));
    outputs.add(new Output(coverage, "coverage", DataTypes.DoubleType, "setCoverageCol"));
    outputs.add(new Output(reasons, "reasons", Results.REASONS, "setReasonsCol"));
    outputs.add(new Output(mentions, "mentions", Results.MENTIONS, "setMentionsCol"));
    StructType fields = new StructType();
    for (Output output : outputs) {
      fields = fields.add(output.field, output.type);
    }
    struct = fields;
    body = new AllFields(!reasons.isEmpty(), !mentions.isEmpty());
    outputs.removeIf(output -> output.name.isEmpty());
  }

  /** Returns a schema with the columns added, or throws if a name is taken. */
  public StructType addTo(StructType schema) {
    StructType added = schema;
    for (Output output : outputs) {
      added = SchemaLookup.add(added, output.name, output.type, output.setter);
    }
    return added;
  }

  /** Returns the rows with the columns added, from a struct that is computed once for each. */
  public Dataset<Row> addTo(Dataset<?> dataset, Column text, PortableScorer scorer) {
    Column call =
        TextFunction.of(dataset.sparkSession(), "sentiment", struct, scorer, body).apply(text);
    String name = "sentiment_" + UUID.randomUUID().toString().replace('-', '_');
    // Spark copies a plain call into every filter on its result, but never a generator. Calling it
    // nondeterministic would also hold back the filters on other columns, which spare whole files.
    Dataset<Row> scored = dataset.withColumn(name, explode_outer(array(call)));
    for (Output output : outputs) {
      scored = scored.withColumn(output.name, scored.col(name).getField(output.field));
    }
    return scored.drop(name);
  }

  /** Fills the struct; an array that is not wanted stays null. */
  private record AllFields(boolean reasons, boolean mentions) implements TextFunction.Body {
    @Override
    public Row apply(PortableScorer portable, String text) {
      Explanation explained = reasons ? portable.scorer().explain(text) : null;
      Sentiment score = explained != null ? explained.sentiment() : portable.scorer().score(text);
      return RowFactory.create(
          score.value(),
          score.label().name(),
          score.coverage(),
          explained != null ? new Results(text).reasons(explained.opinions()) : null,
          mentions ? new Results(text).mentions(portable.aspectScorer().mentions(text)) : null);
    }
  }
}
