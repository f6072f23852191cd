package dev.lexicon.benchmarks.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.lexicon.core.internal.AtomicFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** The public data, in the folder that the system property {@code lexicon.data} names. */
public final class Data {
  private static final Path MINIATURE = Path.of("benchmarks/target/miniature").toAbsolutePath();

  private Data() {}

  /**
   * Returns the parts that a command's arguments name, or else the usual ones. The argument {@code
   * quick} makes the run a smoke test: it reads a miniature of the data, and leaves docs/ alone.
   */
  public static List<String> choose(String[] args, List<String> usual, Collection<String> all)
      throws IOException {
    List<String> names = new ArrayList<>(List.of(args));
    if (names.remove("quick")) {
      shrink(path(""));
      System.setProperty("lexicon.data", MINIATURE.toString());
    }
    if (!all.containsAll(names)) {
      throw new IllegalArgumentException("expected quick or some of " + all + ", not " + names);
    }
    return names.isEmpty() ? usual : names;
  }

  /** Returns whether this run is a smoke test. */
  public static boolean isQuick() {
    return path("").equals(MINIATURE);
  }

  /** Returns where to save a page of the manual. */
  public static Path page(String name) throws IOException {
    return isQuick() ? scratch(name) : Path.of("docs", name);
  }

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

  /** Returns a set of gzipped JSON Lines, such as "reviews/tablets.train". */
  public static Path set(String name) {
    return path(name + ".jsonl.gz");
  }

  /** Returns a set's records. */
  public static List<JsonNode> records(String name) throws IOException {
    return new ObjectMapper()
        .readerFor(JsonNode.class)
        .<JsonNode>readValues(String.join("\n", lines(set(name))))
        .readAll();
  }

  /** Returns an unpacked copy of a domain's first training reviews, made on first use. */
  public static Path firstReviews(String domain, int reviews) throws IOException {
    Path copy = scratch(domain + "-" + reviews + ".jsonl");
    if (!Files.exists(copy)) {
      save(lines(set("reviews/" + domain + ".train")).stream().limit(reviews), copy);
    }
    return copy;
  }

  /** Returns a place for a working file, which {@code mvn clean} removes. */
  public static Path scratch(String name) throws IOException {
    Path folder = isQuick() ? MINIATURE.resolve("scratch") : Path.of("benchmarks/target/scratch");
    return Files.createDirectories(folder).resolve(name);
  }

  /** Thins every set, and puts training data in place of each test set that has some. */
  private static void shrink(Path data) throws IOException {
    try (Stream<Path> files = Files.walk(data.toRealPath())) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = data.toRealPath().relativize(file).toString();
        Path copy = MINIATURE.resolve(name);
        if (Files.exists(copy)) {
          continue;
        }
        Files.createDirectories(copy.getParent());
        if (name.endsWith(".jsonl.gz")) {
          Path twin = data.resolve(name.replace(".test.", ".train."));
          List<String> lines = new ArrayList<>(lines(Files.exists(twin) ? twin : file));
          Collections.shuffle(lines, new Random(name.hashCode()));
          boolean isTest = name.contains(".test.") || name.startsWith("mdsd");
          save(lines.stream().limit(isTest ? 60 : name.startsWith("amazon") ? 500 : 3_000), copy);
        } else {
          Files.createSymbolicLink(copy, file);
        }
      }
    }
  }

  private static List<String> lines(Path gzipped) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(gzipped), 1 << 16)) {
      return new String(in.readAllBytes(), UTF_8).lines().toList();
    }
  }

  private static void save(Stream<String> lines, Path file) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = file.toString().endsWith(".gz") ? new GZIPOutputStream(bytes) : bytes) {
      out.write(lines.collect(Collectors.joining("\n", "", "\n")).getBytes(UTF_8));
    }
    AtomicFile.write(file, bytes::writeTo);
  }
}
