package dev.lexicon.core.job;

import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.Workers;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;

/**
 * The settings that every long job has. Of these, only the seed can change a result.
 *
 * @param <B> the builder that extends this class, which every setter returns
 */
public abstract class JobBuilder<B> {
  private long seed = 1;
  private int threads = Workers.defaultThreads();
  private ProgressListener progress = ProgressListener.NONE;
  private Optional<Executor> executor = Optional.empty();

  /** Starts from the defaults. */
  protected JobBuilder() {}

  /** Sets the seed of all random choices, if the job makes any; 1 by default. */
  public final B seed(long seed) {
    this.seed = seed;
    return self();
  }

  /** Sets the most threads at work at once, the caller's included; every core by default. */
  public final B threads(int threads) {
    this.threads = Checks.atLeast("threads", threads, 1);
    return self();
  }

  /** Sets who hears how far the job has come. */
  public final B progress(ProgressListener listener) {
    progress = Objects.requireNonNull(listener, "listener");
    return self();
  }

  /**
   * Borrows threads from an executor, in place of starting any, and never shuts it down.
   *
   * <p>The calling thread works too, and waits for no task that has not begun. So the executor may
   * be busy, may reject or drop tasks, and may be the one that runs the job. It holds fewer than
   * {@link #threads} of the job's tasks at a time. Its {@code execute} must not wait for room.
   */
  public final B executor(Executor executor) {
    this.executor = Optional.of(Objects.requireNonNull(executor, "executor"));
    return self();
  }

  /** Returns the settings as they are now. */
  protected final JobSettings jobSettings() {
    return new JobSettings(seed, threads, progress, executor);
  }

  /** Returns this builder as its own type. */
  @SuppressWarnings("unchecked")
  protected final B self() {
    return (B) this;
  }
}
