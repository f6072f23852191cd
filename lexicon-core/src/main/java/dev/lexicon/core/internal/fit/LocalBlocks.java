package dev.lexicon.core.internal.fit;

import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.corpus.SpillStore;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Blocks that this JVM's threads work through. */
public final class LocalBlocks<B> implements Blocks<B> {
  private final int count;
  private final IntFunction<B> source;
  private final Workers workers;
  private final Supplier<@Nullable SpillStore> stores;
  private @Nullable SpillStore own;

  private LocalBlocks(
      int count, IntFunction<B> source, Workers workers, Supplier<@Nullable SpillStore> stores) {
    this.count = count;
    this.source = source;
    this.workers = workers;
    this.stores = stores;
  }

  /** Blocks that are on the heap, as all that is made from them will be. */
  public static <B> LocalBlocks<B> of(List<B> blocks, Workers workers) {
    return new LocalBlocks<>(blocks.size(), blocks::get, workers, () -> null);
  }

  /** A corpus's blocks, each seen through {@code view}. What is made from them may go to disk. */
  public static <B> LocalBlocks<B> of(
      EncodedCorpus corpus, Function<Block, B> view, Workers workers) {
    return numbered(corpus, index -> view.apply(corpus.block(index)), workers);
  }

  /** The same, for a view that is given each block's number. */
  public static <B> LocalBlocks<B> numbered(
      EncodedCorpus corpus, IntFunction<B> view, Workers workers) {
    return new LocalBlocks<>(corpus.blockCount(), view, workers, corpus::newStore);
  }

  @Override
  public <R> R fold(Fold<B, R> fold) {
    List<@Nullable R> sums = new ArrayList<>(Collections.nCopies(workers.threads(), null));
    workers.forEach(
        count,
        (worker, index) -> {
          R sum = sums.get(worker);
          if (sum == null) {
            sum = fold.empty();
            sums.set(worker, sum);
          }
          fold.add(sum, source.apply(index));
        });
    R total = null;
    for (R sum : sums) {
      if (sum != null) {
        total = total == null ? sum : fold.merge(total, sum);
      }
    }
    return total == null ? fold.empty() : total;
  }

  @Override
  public Blocks<FeatureRows> map(Mapper<B> mapper) {
    List<Supplier<int[]>> kept = Collections.synchronizedList(new ArrayList<>());
    LocalBlocks<FeatureRows> rows =
        new LocalBlocks<>(count, index -> new FeatureRows(kept.get(index).get()), workers, stores);
    SpillStore store = stores.get();
    rows.own = store;
    try {
      workers.forEach(
          count,
          (worker, index) -> {
            int[] data = mapper.rows(source.apply(index)).data;
            kept.add(store == null ? () -> data : store.keep(data));
          });
    } catch (RuntimeException | Error e) {
      rows.close();
      throw e;
    }
    return rows;
  }

  @Override
  public void close() {
    if (own != null) {
      own.close();
    }
  }
}
