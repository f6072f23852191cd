package dev.lexicon.examples;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Explanation;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Match;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.job.ProgressListener;
import dev.lexicon.core.tools.LexiconDiff;
import dev.lexicon.core.tools.TermChange;
import dev.lexicon.eval.Metric;
import dev.lexicon.eval.ReviewEvaluator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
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
      Locale language = reviews.rules().language();
      Lexicon prior =
          Lexicons.languages().contains(language) ? Lexicons.of(language) : Lexicon.empty();
      ProgressListener progress = step -> System.out.println("  " + step);
      Lexicon lexicon = Adaptation.builder().progress(progress).build().adapt(reviews);
      lexicon.write(output);

      printNewAndChangedOpinions(prior, lexicon);
      printHeldOutAccuracy(prior, reviews);
      printExplanation(lexicon, reviews);
      System.out.println(
          "\nSaved "
              + lexicon.opinions().size()
              + " opinions and "
              + lexicon.cues().size()
              + " cues to "
              + output);
    }
  }

  private static void printNewAndChangedOpinions(Lexicon prior, Lexicon lexicon) {
    LexiconDiff diff = LexiconDiff.between(prior, lexicon);
    Comparator<TermChange> commonestFirst =
        Comparator.comparingLong(change -> -change.after().orElseThrow().support());
    System.out.println("\nNew opinions of this domain: " + diff.added().size());
    diff.added().stream().sorted(commonestFirst).limit(10).forEach(QuickStart::print);
    System.out.println("\nOpinions that moved most from the prior:");
    diff.terms().stream()
        .filter(change -> change.before().isPresent() && change.after().isPresent())
        .limit(10)
        .forEach(QuickStart::print);
  }

  private static void print(TermChange change) {
    Entry now = change.after().orElseThrow();
    System.out.printf(
        Locale.ROOT,
        "  %-18s %s%+.2f  (%d positive, %d negative reviews)%n",
        change.term(),
        change
            .before()
            .map(old -> String.format(Locale.ROOT, "%+.2f -> ", old.polarity()))
            .orElse(""),
        now.polarity(),
        now.positiveReviews(),
        now.negativeReviews());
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

  static Corpus part(Corpus all, Predicate<Review> test) throws IOException {
    return Corpus.from(
            all.reviews()
                .filter(test)
                .flatMap(
                    review ->
                        all
                            .label(review)
                            // A middle rating means mixed, so it must not become a neutral label.
                            .filter(label -> label != Label.NEUTRAL || review.label().isPresent())
                            .map(label -> Review.labelled(review.text(), label))
                            .stream()))
        .rules(all.rules())
        .read();
  }

  private static void printExplanation(Lexicon lexicon, Corpus reviews) {
    Scorer scorer = Scorer.of(lexicon);
    // A short review with an opinion or two shows it best.
    String text =
        reviews
            .reviews()
            .limit(20)
            .map(Review::text)
            .min(
                Comparator.comparing((String review) -> scorer.explain(review).opinions().isEmpty())
                    .thenComparingInt(review -> Math.abs(review.length() - 60)))
            .orElseThrow();
    Explanation explanation = scorer.explain(text);
    System.out.printf(
        Locale.ROOT, "%n\"%s\"%n  %s %+.2f%n", text, explanation.label(), explanation.value());
    for (Match opinion : explanation.opinions()) {
      System.out.printf(
          Locale.ROOT,
          "  %+.2f %s%s%n",
          opinion.contribution(),
          text.substring(opinion.start(), opinion.end()),
          opinion.negated() ? " (negated)" : "");
    }
    System.out.printf(Locale.ROOT, "  %+.2f from all cues%n", explanation.cueContribution());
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
