package dev.lexicon.spark.internal.stage;

import static org.apache.spark.sql.functions.udf;

import dev.lexicon.spark.internal.cluster.BroadcastValue;
import java.io.Serializable;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/** A SQL function of one text, which a broadcast scorer reads. */
public final class TextFunction implements UDF1<@Nullable Object, @Nullable Object> {
  /** What the function makes of a text that is not null. */
  public interface Body extends Serializable {
    /** Returns a value of the function's type. */
    Object apply(PortableScorer scorer, String text);
  }

  private record Call(PortableScorer scorer, String text, Object result) {}

  private static final long serialVersionUID = 1L;

  private final BroadcastValue<PortableScorer> shared;
  private final Body body;

  // Spark copies a call into each filter on its result, and so asks for one text several times
  // running. Each task has its own copy of this object.
  private transient @Nullable Call last;

  private TextFunction(BroadcastValue<PortableScorer> shared, Body body) {
    this.shared = shared;
    this.body = body;
  }

  /** Broadcasts the scorer, and returns the function. */
  public static UserDefinedFunction of(
      SparkSession spark, String name, DataType type, PortableScorer scorer, Body body) {
    return udf(new TextFunction(new BroadcastValue<>(spark.sparkContext(), scorer), body), type)
        .withName(name);
  }

  @Override
  public @Nullable Object call(@Nullable Object value) {
    if (value == null) {
      return null;
    }
    if (!(value instanceof String text)) {
      throw new IllegalArgumentException(
          "only strings can be scored, not " + value.getClass().getSimpleName());
    }
    Call call = last;
    if (call == null || !call.text.equals(text)) {
      // Fetching a broadcast takes a lock that all of an executor's tasks would fight over.
      PortableScorer scorer = call == null ? shared.get() : call.scorer;
      call = new Call(scorer, text, body.apply(scorer, text));
      last = call;
    }
    return call.result;
  }
}
