package dev.lexicon.spark.internal.cluster;

import dev.lexicon.core.internal.fit.Blocks.Fold;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.HashPartitioner;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;
import scala.collection.JavaConverters;
import scala.reflect.ClassTag;
import scala.runtime.AbstractFunction2;

/**
 * Sums over an RDD. Unlike in {@code treeAggregate}, no task is sent an empty sum to start from.
 */
final class TreeFold {
  /** The most sums that the driver, or one task, merges. */
  private static final int FAN_IN = 16;

  private interface PartitionSum<T, R> extends Serializable {
    SerializedValue<R> of(Iterator<T> items);
  }

  private TreeFold() {}

  static <B, R> R fold(JavaRDD<B> blocks, Fold<B, R> fold) {
    try (BroadcastValue<Fold<B, R>> shared = new BroadcastValue<>(blocks.context(), fold)) {
      PartitionSum<B, R> sum = some -> new SerializedValue<>(sum(some, shared.get()));
      if (blocks.getNumPartitions() <= FAN_IN) {
        return merge(run(blocks, sum), fold);
      }
      JavaRDD<SerializedValue<R>> sums =
          blocks.mapPartitions(some -> List.of(sum.of(some)).iterator());
      PartitionSum<SerializedValue<R>, R> merge =
          some -> new SerializedValue<>(merge(some, shared.get()));
      while (true) {
        sums = gather(sums, (sums.getNumPartitions() + FAN_IN - 1) / FAN_IN);
        if (sums.getNumPartitions() <= FAN_IN) {
          return merge(run(sums, merge), fold);
        }
        sums = sums.mapPartitions(some -> List.of(merge.of(some)).iterator());
      }
    }
  }

  @SuppressWarnings("unchecked") // The array is of parcels, as its tag says.
  private static <T, R> Iterator<SerializedValue<R>> run(JavaRDD<T> items, PartitionSum<T, R> sum) {
    Task<T, R> task = new Task<>(sum);
    Object sums = items.context().runJob(items.rdd(), task, ClassTag.apply(SerializedValue.class));
    return Arrays.asList((SerializedValue<R>[]) sums).iterator();
  }

  /** Joins whole partitions. After {@code repartition}, Spark could not redo just the lost ones. */
  static <T> JavaRDD<T> gather(JavaRDD<T> items, int partitions) {
    return items
        .mapToPair(item -> new Tuple2<>(TaskContext.getPartitionId() % partitions, item))
        .partitionBy(new HashPartitioner(partitions))
        .values();
  }

  private static <B, R> R sum(Iterator<B> blocks, Fold<B, R> fold) {
    R sum = fold.empty();
    blocks.forEachRemaining(block -> fold.add(sum, block));
    return sum;
  }

  private static <R> R merge(Iterator<SerializedValue<R>> sums, Fold<?, R> fold) {
    R total = sums.hasNext() ? sums.next().open() : fold.empty();
    while (sums.hasNext()) {
      total = fold.merge(total, sums.next().open());
    }
    return total;
  }

  /**
   * A fit is hundreds of short jobs. Given {@code collect} or a Scala lambda, Spark would spend
   * much of each on parsing class files to clean the closure.
   */
  private static final class Task<T, R>
      extends AbstractFunction2<TaskContext, scala.collection.Iterator<T>, SerializedValue<R>>
      implements Serializable {
    private static final long serialVersionUID = 1L;

    private final PartitionSum<T, R> sum;

    Task(PartitionSum<T, R> sum) {
      this.sum = sum;
    }

    @Override
    @SuppressWarnings("deprecation") // Scala 2.12 has no other converter.
    public SerializedValue<R> apply(TaskContext context, scala.collection.Iterator<T> items) {
      return sum.of(JavaConverters.asJavaIterator(items));
    }
  }
}
