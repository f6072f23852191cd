package dev.lexicon.benchmarks.support;

import dev.lexicon.core.internal.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;

/** The public data, in the folder that the system property {@code lexicon.data} names. */
public final class Data {
  private Data() {}

  /** Returns a file or folder of the data. */
  public static Path path(String name) {
    Path path = Path.of(System.getProperty("lexicon.data", "../shared/data")).resolve(name);
    if (!Files.exists(path)) {
      throw new UncheckedIOException(
          new NoSuchFileException(
              path.toString(), null, "set -Dlexicon.data to the data's folder"));
    }
    return path;
  }

  /** Returns an unpacked copy of a gzipped file, made on first use. */
  public static Path uncompressed(String name) throws IOException {
    Path packed = path(name);
    Path copy = scratch(packed.getFileName().toString().replaceFirst("\\.gz$", ""));
    if (!Files.exists(copy)) {
      try (InputStream in = new GZIPInputStream(Files.newInputStream(packed), 1 << 16)) {
        AtomicFile.write(copy, in::transferTo);
      }
    }
    return copy;
  }

  /** Returns a place for a working file, which {@code mvn clean} removes. */
  public static Path scratch(String name) throws IOException {
    return Files.createDirectories(Path.of("benchmarks/target/scratch")).resolve(name);
  }
}
