package dev.lexicon.core.internal.job;

import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.job.JobSettings;
import dev.lexicon.core.job.Progress;
import dev.lexicon.core.job.ProgressListener;
import java.util.HashSet;
import java.util.Set;
import org.slf4j.Logger;

/** One run of a long job: its workers, and the progress that it reports and logs. */
public final class Job implements ProgressListener, AutoCloseable {
  private final JobSettings settings;
  private final Workers workers;
  private final Logger log;
  private final Set<String> stages = new HashSet<>();
  private final long started = System.nanoTime();

  private Job(Class<?> owner, JobSettings settings, int threads) {
    this.settings = settings;
    workers = new Workers(threads, settings.executor().orElse(null));
    log = Loggers.of(owner);
    log.info(
        "Started: seed {}, threads {}{}",
        settings.seed(),
        threads,
        settings.executor().isPresent() ? ", on the given executor" : "");
  }

  /** Starts a job that logs under the name of {@code owner}. */
  public static Job start(Class<?> owner, JobSettings settings) {
    return start(owner, settings, settings.threads());
  }

  /** Starts a job that can put no more than {@code maxThreads} to use. */
  public static Job start(Class<?> owner, JobSettings settings, int maxThreads) {
    return new Job(owner, settings, Math.min(settings.threads(), maxThreads));
  }

  public JobSettings settings() {
    return settings;
  }

  public long seed() {
    return settings.seed();
  }

  public Workers workers() {
    return workers;
  }

  /** Logs counts and settings, in SLF4J's format: never text, nor an error that may quote it. */
  public void log(String format, Object... arguments) {
    log.info(format, arguments);
  }

  @Override
  public void onProgress(Progress progress) {
    if (stages.add(progress.stage())) {
      log.info("Stage at {} ms: {}", millis(), progress.stage());
    }
    log.debug("{}", progress);
    settings.progress().onProgress(progress);
  }

  /** Ends the job's own threads. */
  @Override
  public void close() {
    workers.close();
    log.info("Ended at {} ms", millis());
  }

  private long millis() {
    return (System.nanoTime() - started) / 1_000_000;
  }
}
