package dev.lexicon.spark.internal.cluster;

import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.fit.FeatureRows;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.SizeEstimator;

/** Blocks that executors keep, in memory or on disk, and compute again if one of them is lost. */
public final class RddBlocks<B> implements Blocks<B> {
  /** Each partition sends back a whole gradient, which less work than this does not pay for. */
  private static final long BYTES_PER_PARTITION = 8 << 20;

  private final JavaRDD<B> blocks;
  private final Runnable release;

  /** Keeps {@code blocks} from their first use until they are closed. */
  public RddBlocks(JavaRDD<B> blocks) {
    this(blocks, () -> {});
  }

  private RddBlocks(JavaRDD<B> blocks, Runnable release) {
    this.blocks = blocks.persist(StorageLevel.MEMORY_AND_DISK());
    this.release = release;
  }

  /** Returns the blocks, to derive others from. */
  public JavaRDD<B> rdd() {
    return blocks;
  }

  @Override
  public <R> R fold(Fold<B, R> fold) {
    return TreeFold.fold(blocks, fold);
  }

  @Override
  public Blocks<FeatureRows> map(Mapper<B> mapper) {
    BroadcastValue<Mapper<B>> shared = new BroadcastValue<>(blocks.context(), mapper);
    RddBlocks<FeatureRows> rows =
        new RddBlocks<>(blocks.map(block -> shared.get().rows(block)), shared::close);
    try {
      return rows.compacted();
    } catch (Throwable e) {
      rows.close();
      throw e;
    }
  }

  /**
   * A sample of a large corpus lies thinly on all its partitions, and is passed over many times.
   */
  private RddBlocks<B> compacted() {
    if (blocks.getNumPartitions() <= 2) {
      return this;
    }
    long bytes = blocks.map(SizeEstimator::estimate).fold(0L, Long::sum);
    long wanted = 1 + bytes / BYTES_PER_PARTITION;
    return 2 * wanted > blocks.getNumPartitions()
        ? this
        : new RddBlocks<>(TreeFold.gather(blocks, (int) wanted), this::close);
  }

  @Override
  public void close() {
    if (!blocks.context().isStopped()) {
      blocks.unpersist(false);
      release.run();
    }
  }
}
