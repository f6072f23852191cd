package dev.lexicon.spark.internal.reviews;

import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.corpus.Fingerprints;
import dev.lexicon.core.internal.reviews.RatingScale;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.spark.internal.cluster.BroadcastValue;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/**
 * Shuffles reviews by fingerprint, so that copies meet, in the order of their rows, and only the
 * first is kept. The shuffle also evens out the partitions, and cuts the source from the many jobs
 * that follow.
 */
final class DistinctReviews {
  private static final int TOKENS_PER_BLOCK = 1 << 18;

  private DistinctReviews() {}

  /** Returns the rated reviews as a corpus holds them, in the shared vocabulary's ids. */
  static JavaRDD<Block> of(
      JavaRDD<TokenizedRows> rows,
      BroadcastValue<Vocabulary> vocabulary,
      RatingScale scale,
      int partitions) {
    return rows.flatMapToPair(some -> address(some, vocabulary.get(), partitions))
        .repartitionAndSortWithinPartitions(new ByAddress(partitions), new ByPosition())
        .values()
        .mapPartitions(FirstCopies::new)
        .map(block -> block.on(scale));
  }

  private static Iterator<Tuple2<Address, Block>> address(
      TokenizedRows rows, Vocabulary vocabulary, int partitions) {
    int[] sharedIds = new int[rows.words.length];
    Arrays.setAll(sharedIds, id -> id < Vocabulary.FIRST_WORD ? id : vocabulary.id(rows.words[id]));
    Block reviews = rows.rated.renumbered(sharedIds);
    Map<Integer, Block.Builder> byPartition = new HashMap<>();
    for (int review = 0; review < reviews.size(); review++) {
      int partition = (int) ((reviews.fingerprint(review) >>> 1) % partitions);
      byPartition
          .computeIfAbsent(partition, key -> new Block.Builder())
          .add(reviews, review, false);
    }
    List<Tuple2<Address, Block>> addressed = new ArrayList<>();
    byPartition.forEach(
        (partition, some) ->
            addressed.add(new Tuple2<>(new Address(partition, rows.position), some.take())));
    return addressed.iterator();
  }

  private static final class FirstCopies implements Iterator<Block> {
    private final Iterator<Block> arrivals;
    private final Fingerprints seen = new Fingerprints();
    private final Block.Builder kept = new Block.Builder();

    FirstCopies(Iterator<Block> arrivals) {
      this.arrivals = arrivals;
    }

    @Override
    public boolean hasNext() {
      return arrivals.hasNext();
    }

    @Override
    public Block next() {
      do {
        Block some = arrivals.next();
        for (int review = 0; review < some.size(); review++) {
          if (seen.add(some.fingerprint(review), true)) {
            kept.add(some, review, false);
          }
        }
      } while (kept.tokenCount() < TOKENS_PER_BLOCK && arrivals.hasNext());
      return kept.take();
    }
  }

  static final class Address implements Serializable {
    private static final long serialVersionUID = 1L;

    final int partition;
    final long position;

    Address(int partition, long position) {
      this.partition = partition;
      this.position = position;
    }
  }

  private static final class ByPosition implements Comparator<Address>, Serializable {
    private static final long serialVersionUID = 1L;

    @Override
    public int compare(Address one, Address other) {
      return Long.compare(one.position, other.position);
    }
  }

  private static final class ByAddress extends Partitioner {
    private static final long serialVersionUID = 1L;

    private final int partitions;

    ByAddress(int partitions) {
      this.partitions = partitions;
    }

    @Override
    public int numPartitions() {
      return partitions;
    }

    @Override
    public int getPartition(Object key) {
      return ((Address) key).partition;
    }
  }
}
