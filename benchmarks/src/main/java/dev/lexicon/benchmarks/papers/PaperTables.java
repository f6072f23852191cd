package dev.lexicon.benchmarks.papers;

import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.embeddings.WordVectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Regenerates the manual's tables for both papers. */
public final class PaperTables {
  private PaperTables() {}

  /** With the argument {@code embeddings} or {@code sedlex}, writes that page alone. */
  public static void main(String[] args) throws IOException {
    List<String> pages = args.length > 0 ? List.of(args) : List.of("embeddings", "sedlex");
    Path docs = Files.createDirectories(Path.of("docs"));
    WordVectors news = WordVectors.read(Data.path("vectors/googlenews-subset.bin"));
    try (Corpus text = Corpus.read(Data.path("general-english.txt.gz"));
        Corpus general = text.contentWords()) {
      WordVectors skipGram = EmbeddingLexicons.PAPERS_SKIP_GRAM.train(general);
      for (String page : pages) {
        Page written =
            switch (page) {
              case "embeddings" ->
                  new EmbeddingTables(new EmbeddingLexicons(general, skipGram, news)).page();
              case "sedlex" -> new SedLexTables(skipGram, news).page();
              default ->
                  throw new IllegalArgumentException("expected embeddings or sedlex, not " + page);
            };
        written.save(docs.resolve("tables-" + page + ".md"));
      }
    }
  }
}
