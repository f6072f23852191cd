package dev.lexicon.core.job;

/** Hears from a long job. Calls never overlap; an exception thrown here ends the job. */
@FunctionalInterface
public interface ProgressListener {
  /** Ignores everything. */
  ProgressListener NONE = progress -> {};

  /** Called as the job advances. */
  void onProgress(Progress progress);
}
