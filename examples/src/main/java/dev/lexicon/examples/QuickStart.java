package dev.lexicon.examples;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Explanation;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Match;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.job.ProgressListener;
import dev.lexicon.core.text.WordList;
import dev.lexicon.eval.Metric;
import dev.lexicon.eval.ReviewEvaluator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/** From a file of rated reviews to a saved lexicon: QuickStart [REVIEWS [LEXICON]]. */
public final class QuickStart {
  private QuickStart() {}

  /** Runs on the model-written sample, or on the given file. */
  public static void main(String[] args) {
    Path input = Path.of(args.length > 0 ? args[0] : "examples/sample/reviews.csv");
    try {
      run(input, args.length > 1 ? Path.of(args[1]) : unusedName());
    } catch (IOException | IllegalStateException e) {
      System.err.println(Files.exists(input) ? e.getMessage() : input + " does not exist");
      System.exit(1);
    }
  }

  static void run(Path input, Path output) throws IOException {
    try (Corpus reviews = Corpus.read(input)) {
      System.out.println("Read " + reviews.summary());
      Lexicon prior =
          reviews.rules().language().equals(Locale.ENGLISH) ? Lexicons.english() : Lexicon.empty();
      ProgressListener progress = step -> System.out.println("  " + step);
      Lexicon lexicon = Adaptation.builder().progress(progress).build().adapt(reviews);
      lexicon.write(output);

      printMovedTerms(prior, lexicon);
      printHeldOutAccuracy(prior, reviews);
      printExplanation(lexicon, reviews);
      System.out.println("\nSaved " + lexicon.size() + " entries to " + output);
    }
  }

  private static void printMovedTerms(Lexicon prior, Lexicon lexicon) {
    System.out.println("\nTerms that moved most from the prior:");
    Set<String> stopWords = lexicon.rules().words(WordList.STOP_WORDS);
    lexicon.entries().stream()
        .filter(entry -> entry.isWord() && entry.support() > 0 && !stopWords.contains(entry.term()))
        .sorted(
            Comparator.comparingDouble(entry -> -Math.abs(entry.polarity() - before(prior, entry))))
        .limit(12)
        .forEach(
            entry ->
                System.out.printf(
                    Locale.ROOT,
                    "  %-18s %+.2f -> %+.2f  (%d positive, %d negative reviews)%n",
                    entry.term(),
                    before(prior, entry),
                    entry.polarity(),
                    entry.positiveReviews(),
                    entry.negativeReviews()));
  }

  private static double before(Lexicon prior, Entry entry) {
    return prior.polarity(entry.term()).orElse(0);
  }

  /** Learns again without a fifth of the reviews, since the saved lexicon has seen them all. */
  private static void printHeldOutAccuracy(Lexicon prior, Corpus reviews) throws IOException {
    // By words, so that copies of a review stay on one side.
    Predicate<Review> held =
        review ->
            review.text().toLowerCase(Locale.ROOT).chars().filter(Character::isLetter).sum() % 5
                == 0;
    try (Corpus training = part(reviews, held.negate());
        Corpus heldOut = part(reviews, held)) {
      if (!hasBothClasses(training) || !hasBothClasses(heldOut)) {
        System.out.println("\nThere are too few reviews to hold some out.");
        return;
      }
      ReviewEvaluator evaluator = ReviewEvaluator.of(heldOut);
      Lexicon adapted = Adaptation.builder().build().adapt(training);
      System.out.println(
          "\nBalanced accuracy on " + heldOut.summary().used() + " held-out reviews:");
      System.out.println(
          "  before " + evaluator.evaluate(prior).interval(Metric.BALANCED_ACCURACY));
      System.out.println(
          "  after  " + evaluator.evaluate(adapted).interval(Metric.BALANCED_ACCURACY));
    }
  }

  private static boolean hasBothClasses(Corpus corpus) {
    return corpus.summary().positive() > 0 && corpus.summary().negative() > 0;
  }

  private static Corpus part(Corpus all, Predicate<Review> test) throws IOException {
    return Corpus.from(
            all.reviews()
                .filter(test)
                .flatMap(
                    review ->
                        all
                            .label(review)
                            .map(label -> Review.labelled(review.text(), label))
                            .stream()))
        .rules(all.rules())
        .read();
  }

  private static void printExplanation(Lexicon lexicon, Corpus reviews) {
    String text =
        reviews
            .reviews()
            .limit(20)
            .map(Review::text)
            .min(Comparator.comparingInt(candidate -> Math.abs(candidate.length() - 60)))
            .orElseThrow();
    Explanation explanation = Scorer.of(lexicon).explain(text);
    System.out.printf(
        Locale.ROOT, "%n\"%s\"%n  %s %+.2f%n", text, explanation.label(), explanation.value());
    for (Match match : explanation.matches()) {
      boolean byRule = match.negated() && !match.term().startsWith(Entry.NEGATED);
      System.out.printf(
          Locale.ROOT,
          "  %+.2f %s%s%n",
          match.contribution(),
          match.term(),
          byRule ? " (negated)" : "");
    }
  }

  /** An earlier result may have been edited by hand, so it is not overwritten unasked. */
  private static Path unusedName() {
    Path name = Path.of("domain.lexicon.tsv");
    for (int copy = 2; Files.exists(name); copy++) {
      name = Path.of("domain-" + copy + ".lexicon.tsv");
    }
    return name;
  }
}
