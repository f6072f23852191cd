package dev.lexicon.spark;

import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A Spark session for one test class, which listens on loopback only. */
public final class TestSpark implements BeforeAllCallback, AfterAllCallback {
  static final Map<String, Object> KRYO =
      Map.of("spark.serializer", "org.apache.spark.serializer.KryoSerializer");

  private final String master;
  private final Map<String, Object> options;
  private SparkSession session;

  public TestSpark() {
    this("local[2]", Map.of());
  }

  TestSpark(String master, Map<String, Object> options) {
    this.master = master;
    this.options = options;
  }

  @Override
  public void beforeAll(ExtensionContext context) {
    session =
        SparkSession.builder()
            .master(master)
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.ui.enabled", false)
            .config("spark.sql.warehouse.dir", "target/warehouse")
            .config(options)
            .getOrCreate();
  }

  @Override
  public void afterAll(ExtensionContext context) {
    session.stop();
  }

  public SparkSession session() {
    return session;
  }

  public JavaSparkContext context() {
    return JavaSparkContext.fromSparkContext(session.sparkContext());
  }

  Dataset<Row> table(String schema, List<Row> rows, int partitions) {
    return session.createDataFrame(
        context().parallelize(rows, partitions), StructType.fromDDL(schema));
  }

  Dataset<Row> reviews(List<Row> rows, int partitions) {
    return table("text string, rating int", rows, partitions);
  }
}
