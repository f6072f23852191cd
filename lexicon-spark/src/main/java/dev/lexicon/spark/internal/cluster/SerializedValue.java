package dev.lexicon.spark.internal.cluster;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * A value in Java's serial form. It travels under any {@code spark.serializer}, although Spark's
 * Kryo can write neither records nor the JDK's immutable collections.
 */
public final class SerializedValue<T> implements Serializable {
  private static final long serialVersionUID = 1L;

  private final byte[] bytes;
  private transient @Nullable T opened;

  /** Wraps a copy of a serializable value. */
  public SerializedValue(T value) {
    ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(buffer)) {
      out.writeObject(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    bytes = buffer.toByteArray();
  }

  /** Returns the value. The tasks that share a broadcast parcel share its value too. */
  @SuppressWarnings("unchecked")
  public synchronized T open() {
    if (opened == null) {
      try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
        opened = (T) in.readObject();
      } catch (IOException | ClassNotFoundException e) {
        throw new IllegalStateException("the driver and executors have different Lexicon jars", e);
      }
    }
    return opened;
  }
}
