package dev.lexicon.core.internal.fit;

import dev.lexicon.core.internal.Workers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Blocks that this JVM's threads work through. */
public final class LocalBlocks<B> implements Blocks<B> {
  /** Keeps arrays, on the heap or off it, until it is closed. */
  public interface Store extends AutoCloseable {
    /** Returns a way to get the array back. Calls do not overlap. */
    Supplier<int[]> keep(int[] data);

    @Override
    default void close() {}
  }

  private final int count;
  private final IntFunction<B> source;
  private final Workers workers;
  private final Supplier<Store> stores;
  private @Nullable Store own;

  /** Blocks 0 to {@code count - 1} of a thread-safe source; each {@link #map} takes a new store. */
  public LocalBlocks(int count, IntFunction<B> source, Workers workers, Supplier<Store> stores) {
    this.count = count;
    this.source = source;
    this.workers = workers;
    this.stores = stores;
  }

  /** Blocks that are on the heap, as all that is made from them will be. */
  public static <B> LocalBlocks<B> of(List<B> blocks, Workers workers) {
    return new LocalBlocks<>(blocks.size(), blocks::get, workers, () -> data -> () -> data);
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
  public Blocks<Rows> map(Mapper<B> mapper) {
    Store store = stores.get();
    List<Supplier<int[]>> kept = new ArrayList<>();
    try {
      workers.forEach(
          count,
          (worker, index) -> {
            int[] data = mapper.rows(source.apply(index)).data;
            synchronized (kept) {
              kept.add(store.keep(data));
            }
          });
    } catch (RuntimeException | Error e) {
      store.close();
      throw e;
    }
    LocalBlocks<Rows> rows =
        new LocalBlocks<>(count, index -> new Rows(kept.get(index).get()), workers, stores);
    rows.own = store;
    return rows;
  }

  @Override
  public void close() {
    if (own != null) {
      own.close();
    }
  }
}
