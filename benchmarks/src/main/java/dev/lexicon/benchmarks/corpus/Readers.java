package dev.lexicon.benchmarks.corpus;

import static dev.lexicon.benchmarks.support.Table.format;

import dev.lexicon.benchmarks.support.Clock;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Times each reader, and each view, in a warm JVM. */
public final class Readers {
  private static final int REVIEWS = 30_000;

  private Readers() {}

  /** The same reviews in every format. */
  public static Table reviews() throws IOException {
    try (Corpus corpus = Corpus.read(Data.firstReviews("restaurants", REVIEWS))) {
      List<Review> reviews = corpus.reviews().toList();
      Path folder = Files.createDirectories(Data.scratch("readers"));
      Map<String, Clock.Work<Corpus>> jobs = new LinkedHashMap<>();
      for (Export export : Export.values()) {
        Path path = export.write(reviews, folder);
        jobs.put(export.title, () -> Corpus.read(path));
      }
      jobs.put("`Corpus.of`", () -> Corpus.of(reviews));
      jobs.put("`withoutStopWords()`", corpus::withoutStopWords);
      jobs.put("`withPhrases()`", corpus::withPhrases);
      jobs.put("`contentWords()`", corpus::contentWords);

      // Every row is against the same bytes, so that packing and markup earn nothing.
      double megabytes = Files.size(Export.JSON_LINES.write(reviews, folder)) / 1e6;
      // Or the first rows would pay for compiling the code that all of them share.
      for (Clock.Work<Corpus> job : jobs.values()) {
        whole(job, reviews.size());
      }
      Table table = new Table("input or view");
      for (Map.Entry<String, Clock.Work<Corpus>> job : jobs.entrySet()) {
        double seconds = Clock.median(() -> whole(job.getValue(), reviews.size()));
        table.put(job.getKey(), "MB/s", format("%,.0f", megabytes / seconds));
      }
      return table;
    }
  }

  private static long whole(Clock.Work<Corpus> job, int reviews) throws IOException {
    try (Corpus corpus = job.run()) {
      if (corpus.size() != reviews) {
        throw new IllegalStateException("expected " + reviews + " reviews, not " + corpus);
      }
      return corpus.tokenCount();
    }
  }

  /** The published lexicons. */
  public static Table lexicons() throws IOException {
    Table table = new Table("file");
    try (Stream<Path> files = Files.list(Data.path("lexicons"))) {
      for (Path file : files.sorted().toList()) {
        String row = "`" + file.getFileName() + "`";
        table.put(row, "entries", format("%,d", Lexicon.read(file).size()));
        table.put(row, "read", Table.time(Clock.median(() -> Lexicon.read(file))));
      }
    }
    return table;
  }
}
