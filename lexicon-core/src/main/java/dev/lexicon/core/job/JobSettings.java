package dev.lexicon.core.job;

import java.util.Optional;
import java.util.concurrent.Executor;

/**
 * What a {@link JobBuilder} has collected.
 *
 * @param seed the seed of all random choices
 * @param threads the most threads at work at once, the caller's included
 * @param progress hears how far the job has come
 * @param executor lends the threads; without one, the job starts and ends its own
 */
public record JobSettings(
    long seed, int threads, ProgressListener progress, Optional<Executor> executor) {}
