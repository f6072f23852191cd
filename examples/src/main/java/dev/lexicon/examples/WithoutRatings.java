package dev.lexicon.examples;

import dev.lexicon.adapt.Induction;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/** Learns a lexicon from texts that have no ratings, and saves it. */
public final class WithoutRatings {
  private WithoutRatings() {}

  /**
   * Takes a file of texts and a file to write. Given lists of positive and negative seeds too, with
   * commas between the words, it starts from those alone.
   */
  public static void main(String[] args) throws IOException {
    if (args.length != 2 && args.length != 4) {
      System.err.println("Usage: WithoutRatings TEXTS LEXICON.tsv [POSITIVE,SEEDS NEGATIVE,SEEDS]");
      System.exit(2);
    }
    Induction.Builder induction =
        Induction.builder()
            .progress(
                progress -> {
                  if (progress.done() == progress.total()) {
                    System.out.println(progress);
                  }
                });
    if (args.length == 4) {
      induction.positive(args[2].split(",")).negative(args[3].split(",")).prior(Lexicon.empty());
    }

    Lexicon lexicon;
    try (Corpus texts = Corpus.from(Path.of(args[0])).ignoreRatings().read()) {
      lexicon = induction.build().induce(texts);
    }
    lexicon.write(Path.of(args[1]));

    System.out.println("Reviews with seeds: " + lexicon.provenance().get("seeded-reviews"));
    System.out.println("Reviews labelled: " + lexicon.provenance().get("labelled-reviews"));
    System.out.println("Praise: " + weightiest(lexicon, 1));
    System.out.println("Complaints: " + weightiest(lexicon, -1));
    System.out.println("Saved " + lexicon + " to " + args[1]);
  }

  /** Returns the opinions of one sign that are both strong and common in these texts. */
  private static List<String> weightiest(Lexicon lexicon, int sign) {
    return lexicon.opinions().stream()
        .filter(entry -> !entry.unused() && sign * entry.polarity() > 0)
        .sorted(
            Comparator.comparingDouble(
                e -> -sign * e.polarity() * Math.log1p((double) e.support())))
        .limit(12)
        .map(Entry::term)
        .toList();
  }
}
