package dev.lexicon.benchmarks.induction;

import dev.lexicon.adapt.Induction;
import dev.lexicon.adapt.Pmi;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import dev.lexicon.eval.Evaluation;
import dev.lexicon.eval.Metric;
import dev.lexicon.eval.ReviewEvaluator;
import dev.lexicon.eval.WordEvaluator;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/**
 * Learns from each training file with its ratings left unread, and prints the accuracy on its test
 * reviews and, without the seeds, on its adjectives.
 */
public final class Quality {
  private static final List<String> DOMAINS =
      List.of("restaurants", "tablets", "movies", "hotels-es", "takeaway-zh");
  private static final List<String> WITH_ADJECTIVES = List.of("restaurants", "tablets");

  private final String domain;
  private final ReviewEvaluator reviews;

  private Quality(String domain, Corpus test) {
    this.domain = domain;
    reviews = ReviewEvaluator.of(test);
  }

  /** Takes the domains, such as {@code tablets hotels-es}; all five by default. */
  public static void main(String[] args) throws IOException {
    for (String domain : args.length > 0 ? List.of(args) : DOMAINS) {
      String stem = "reviews/" + domain;
      try (Corpus texts = Corpus.from(Data.path(stem + ".train.jsonl.gz")).ignoreRatings().read();
          Corpus test = Corpus.read(Data.path(stem + ".test.jsonl.gz"))) {
        System.out.println(domain + ", " + texts.tokenCount() + " words");
        new Quality(domain, test).print(texts);
      }
    }
  }

  private void print(Corpus texts) throws IOException {
    row("PMI, window", () -> Pmi.builder().build().induce(texts));
    row(
        "Induction, no prior",
        () -> Induction.builder().prior(Lexicon.empty()).build().induce(texts));
    if (texts.rules().language().getLanguage().equals("en")) {
      Evaluation before = row("built-in lexicon", Lexicons::english);
      Evaluation after = row("Induction from it", () -> Induction.builder().build().induce(texts));
      System.out.println("  gain on reviews: " + after.against(before, Metric.ACCURACY));
    }
  }

  private Evaluation row(String name, Supplier<Lexicon> learner) throws IOException {
    long start = System.nanoTime();
    Lexicon lexicon = learner.get();
    double seconds = (System.nanoTime() - start) / 1e9;
    Evaluation onReviews = reviews.evaluate(lexicon);
    System.out.printf(
        Locale.ROOT, "  %-20s %5.1f s  reviews %.4f", name, seconds, onReviews.accuracy());
    if (WITH_ADJECTIVES.contains(domain)) {
      Evaluation onWords = adjectives().evaluate(lexicon);
      System.out.printf(
          Locale.ROOT,
          "  adjectives %.4f, coverage %.3f",
          onWords.accuracy(),
          onWords.value(Metric.COVERAGE));
    }
    System.out.println();
    return onReviews;
  }

  private WordEvaluator adjectives() throws IOException {
    return WordEvaluator.read(Data.path("adjectives/" + domain + ".tsv"))
        .without(TextRules.english().words(WordList.POSITIVE_SEEDS))
        .without(TextRules.english().words(WordList.NEGATIVE_SEEDS));
  }
}
