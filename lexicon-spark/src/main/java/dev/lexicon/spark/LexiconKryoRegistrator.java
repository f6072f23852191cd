package dev.lexicon.spark;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.lexicon.spark.internal.reviews.SerializedClasses;
import org.apache.spark.serializer.KryoRegistrator;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;

/**
 * Registers what fitting and scoring hand to Kryo. Name it in {@code spark.kryo.registrator} where
 * {@code spark.kryo.registrationRequired} is set.
 */
public final class LexiconKryoRegistrator implements KryoRegistrator {
  /** Called by Spark. */
  public LexiconKryoRegistrator() {}

  @Override
  public void registerClasses(Kryo kryo) {
    SerializedClasses.SENT.forEach(kryo::register);
    // These are few and large. In Java's form, the classes of their fields need no registration.
    SerializedClasses.CACHED.forEach(type -> kryo.register(type, new JavaSerializer()));
    // Spark 3.5 forgets the row that a SELECT without FROM reads.
    kryo.register(GenericInternalRow.class);
  }
}
