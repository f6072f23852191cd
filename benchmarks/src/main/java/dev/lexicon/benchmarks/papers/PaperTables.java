package dev.lexicon.benchmarks.papers;

import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.embeddings.WordVectors;
import java.io.IOException;
import java.util.List;

/** Regenerates the manual's tables for both papers. */
public final class PaperTables {
  private PaperTables() {}

  /** Takes {@code embeddings} or {@code sedlex} to write that page alone, and {@code quick}. */
  public static void main(String[] args) throws IOException {
    List<String> both = List.of("embeddings", "sedlex");
    List<String> pages = Data.choose(args, both, both);
    WordVectors news = WordVectors.read(Data.path("vectors/googlenews-subset.bin"));
    try (Corpus text = Corpus.read(Data.path("general-english.txt.gz"));
        Corpus general = text.contentWords()) {
      WordVectors skipGram = EmbeddingLexicons.PAPERS_SKIP_GRAM.train(general);
      for (String page : pages) {
        Page written =
            page.equals("sedlex")
                ? new SedLexTables(skipGram, news).page()
                : new EmbeddingTables(new EmbeddingLexicons(general, skipGram, news)).page();
        written.save(Data.page("tables-" + page + ".md"));
      }
    }
  }
}
