package dev.lexicon.spark.internal.cluster;

import java.io.Serializable;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;

/** A value that goes to each executor once, and is read there once, however many tasks use it. */
public final class BroadcastValue<T> implements Serializable, AutoCloseable {
  private static final long serialVersionUID = 1L;

  private final Broadcast<SerializedValue<T>> broadcast;

  /** Broadcasts a serializable value. */
  public BroadcastValue(SparkContext context, T value) {
    broadcast = JavaSparkContext.fromSparkContext(context).broadcast(new SerializedValue<>(value));
  }

  /** Returns this JVM's copy, which other tasks may be using. */
  public T get() {
    return broadcast.value().open();
  }

  /** Frees every copy. Unclosed, they go when this object is garbage. */
  @Override
  public void close() {
    broadcast.destroy();
  }
}
