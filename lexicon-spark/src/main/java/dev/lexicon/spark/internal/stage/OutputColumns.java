package dev.lexicon.spark.internal.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** The columns that scoring adds. One with an empty name is left out. */
public final class OutputColumns {
  private record Output(String name, String field, DataType type, String setter) {}

  private final List<Output> outputs = new ArrayList<>();

  /** Takes each column's name. */
  public OutputColumns(String score, String sentiment, String coverage) {
    outputs.add(new Output(score, "value", DataTypes.DoubleType, "setScoreCol"));
    outputs.add(new Output(sentiment, "label", DataTypes.StringType, "setSentimentCol"));
    outputs.add(new Output(coverage, "coverage", DataTypes.DoubleType, "setCoverageCol"));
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
  public Dataset<Row> addTo(Dataset<?> dataset, Column sentiment) {
    String struct = "sentiment_" + UUID.randomUUID().toString().replace('-', '_');
    Dataset<Row> scored = dataset.withColumn(struct, sentiment);
    for (Output output : outputs) {
      scored = scored.withColumn(output.name, scored.col(struct).getField(output.field));
    }
    return scored.drop(struct);
  }
}
