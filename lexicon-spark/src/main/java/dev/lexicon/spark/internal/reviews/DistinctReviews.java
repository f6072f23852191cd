package dev.lexicon.spark.internal.reviews;

import dev.lexicon.adapt.internal.ratings.ReviewBlock;
import dev.lexicon.core.internal.corpus.Fingerprints;
import dev.lexicon.core.internal.reviews.Rating;
import dev.lexicon.core.internal.reviews.RatingScale;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.spark.internal.cluster.Shared;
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

  /** Returns the positive and negative reviews, in the shared vocabulary's ids. */
  static JavaRDD<ReviewBlock> of(
      JavaRDD<Batch> batches, Shared<Vocabulary> vocabulary, RatingScale scale, int partitions) {
    return batches
        .flatMapToPair(batch -> deal(batch, vocabulary.get(), scale, partitions))
        .repartitionAndSortWithinPartitions(new ByAddress(partitions), new ByPosition())
        .values()
        .mapPartitions(FirstCopies::new);
  }

  private static Iterator<Tuple2<Address, Reviews>> deal(
      Batch batch, Vocabulary vocabulary, RatingScale scale, int partitions) {
    int[] sharedIds = new int[batch.words.length];
    Arrays.setAll(
        sharedIds, id -> id < Vocabulary.FIRST_WORD ? id : vocabulary.id(batch.words[id]));
    Reviews reviews = batch.reviews;
    int[] tokens = new int[reviews.tokens.length];
    Arrays.setAll(tokens, i -> sharedIds[reviews.tokens[i]]);
    Map<Integer, Reviews.Builder> hands = new HashMap<>();
    for (int review = 0; review < reviews.size(); review++) {
      long fingerprint = reviews.fingerprints[review];
      int sign = scale.sign(reviews.rating(review));
      // A middle-rated review is not learned from, but it does make its later copies duplicates.
      int end = sign == 0 ? reviews.start(review) : reviews.end(review);
      hands
          .computeIfAbsent((int) ((fingerprint >>> 1) % partitions), key -> new Reviews.Builder())
          .add(tokens, reviews.start(review), end, Rating.label(sign), fingerprint);
    }
    List<Tuple2<Address, Reviews>> dealt = new ArrayList<>();
    hands.forEach(
        (partition, hand) ->
            dealt.add(new Tuple2<>(new Address(partition, batch.position), hand.build())));
    return dealt.iterator();
  }

  private static final class FirstCopies implements Iterator<ReviewBlock> {
    private final Iterator<Reviews> arrivals;
    private final Fingerprints seen = new Fingerprints();

    FirstCopies(Iterator<Reviews> arrivals) {
      this.arrivals = arrivals;
    }

    @Override
    public boolean hasNext() {
      return arrivals.hasNext();
    }

    @Override
    public ReviewBlock next() {
      Reviews.Builder block = new Reviews.Builder();
      do {
        Reviews some = arrivals.next();
        for (int review = 0; review < some.size(); review++) {
          long fingerprint = some.fingerprints[review];
          Rating label = some.rating(review);
          if (seen.add(fingerprint, true) && label.value() != 0) {
            block.add(some.tokens, some.start(review), some.end(review), label, fingerprint);
          }
        }
      } while (block.tokenCount() < TOKENS_PER_BLOCK && arrivals.hasNext());
      return block.build().toBlock();
    }
  }

  private static final class Address implements Serializable {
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
