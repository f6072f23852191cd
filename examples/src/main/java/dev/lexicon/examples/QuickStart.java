package dev.lexicon.examples;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Explanation;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Match;
import dev.lexicon.core.Scorer;
import java.io.IOException;
import java.nio.file.Path;

/** Learns a lexicon from rated reviews, saves it, and scores a sentence with the saved file. */
public final class QuickStart {
  private QuickStart() {}

  /** Takes the reviews, the lexicon to write and the sentence; each has a default. */
  public static void main(String[] args) throws IOException {
    Path input = Path.of(args.length > 0 ? args[0] : "examples/sample/reviews.csv");
    Path saved = Path.of(args.length > 1 ? args[1] : "domain.lexicon.tsv");
    String text = args.length > 2 ? args[2] : "It is lightweight, but it clogs and cuts out.";

    try (Corpus reviews = Corpus.read(input)) {
      System.out.println("Read " + reviews.summary());
      Lexicon lexicon = Adaptation.builder().build().adapt(reviews);
      lexicon.write(saved); // Stops if the file there holds somebody's corrections.
      System.out.println("Saved " + lexicon.opinions().size() + " opinions to " + saved);
    }

    Scorer scorer = Scorer.of(Lexicon.read(saved)); // Make one, and share it between threads.
    Explanation why = scorer.explain(text);
    System.out.printf("%s%n%s %+.2f%n", text, why.label(), why.value());
    for (Match opinion : why.opinions()) {
      System.out.printf("  %+.2f %s%n", opinion.contribution(), opinion.term());
    }
  }
}
