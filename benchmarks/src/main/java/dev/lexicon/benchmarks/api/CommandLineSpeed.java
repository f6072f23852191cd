package dev.lexicon.benchmarks.api;

import dev.lexicon.benchmarks.support.Clock;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;

/** The launcher, timed as a user waits for it. */
public final class CommandLineSpeed {
  private CommandLineSpeed() {}

  /** One sentence explained, and a large file scored in a small heap. */
  public static Table table() throws IOException {
    Command explain = Command.of("bin/lexicon", "explain", "Nice case but the hinge fell apart");
    explain.run(); // Builds the jar, if need be.
    double answer = Clock.medianOf(() -> explain.run().seconds());

    Path export = Data.scratch("large.csv");
    Path scored = Data.scratch("large.scored.csv");
    try {
      double megabytes = writeCopies(export, Data.isQuick() ? 5_000_000 : 500_000_000) / 1e6;
      Command score =
          Command.of("env", "JAVA_OPTS=-Xmx256m", "bin/lexicon", "score", "--quiet")
              .with(export, "--out", scored);
      double seconds = Clock.medianOf(() -> score.run().seconds());
      String name = Table.format("`score`, %.0f MB", megabytes);
      return new Table("command")
          .put("`explain`", "time", Table.time(answer))
          .put(name, "time", Table.time(seconds))
          .put(name, "rate", Table.format("%.0f MB/s", megabytes / seconds));
    } finally {
      Files.deleteIfExists(export);
      Files.deleteIfExists(scored);
    }
  }

  /** Joins whole copies, headers and all, and returns the file's size. */
  private static long writeCopies(Path file, long leastBytes) throws IOException {
    long written = 0;
    try (InputStream in =
            new GZIPInputStream(Files.newInputStream(Data.path("reviews/tablets-dated.csv.gz")));
        OutputStream out = Files.newOutputStream(file)) {
      for (byte[] copy = in.readAllBytes(); written < leastBytes; written += copy.length) {
        out.write(copy);
      }
    }
    return written;
  }
}
