package dev.lexicon.examples;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.eval.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Predicate;

/**
 * Adapts a lexicon on four fifths of some rated reviews, and writes a report judged on the rest.
 */
public final class WriteReport {
  private WriteReport() {}

  /** Takes a file of rated reviews, and the page to write. */
  public static void main(String[] args) throws IOException {
    if (args.length != 2) {
      System.err.println("Usage: WriteReport REVIEWS REPORT.html");
      System.exit(2);
    }
    // Splitting by the text keeps the copies of a review on one side.
    Predicate<Review> isHeldOut = review -> Math.floorMod(review.text().hashCode(), 5) == 0;

    try (Corpus all = Corpus.read(Path.of(args[0]));
        Corpus reviews = Corpus.from(all.reviews().filter(isHeldOut.negate())).read();
        Corpus heldOut = Corpus.from(all.reviews().filter(isHeldOut)).read()) {
      Lexicon adapted = Adaptation.builder().build().adapt(reviews);
      Report.builder().build().write(adapted, reviews, heldOut, Path.of(args[1]));
    }
    System.out.println("Open " + args[1] + " in a browser.");
  }
}
