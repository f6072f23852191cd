package dev.lexicon.benchmarks.insights;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.adapt.AspectDiscovery;
import dev.lexicon.benchmarks.support.Clock;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.eval.insight.Insights;
import dev.lexicon.eval.insight.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** From the dated tablet reviews to the page, for timing in a JVM of its own. */
final class FileToPage {
  private static final int GROUPS = 5_000;

  private FileToPage() {}

  /** Takes the page's file, and perhaps a number of reviews to make out of the real ones. */
  public static void main(String[] args) throws IOException {
    try (Corpus real = tablets()) {
      AspectScorer scorer = learn(real);
      try (Corpus reviews = args.length > 1 ? copies(real, Integer.parseInt(args[1])) : real) {
        long start = System.nanoTime();
        Summary summary = Insights.builder().groupBy("product").build().summarise(reviews, scorer);
        summary.writeHtml(Path.of(args[0]));
        System.out.println("seconds " + Clock.since(start));

        System.out.println("bytes " + Files.size(Path.of(args[0])));
      }
    }
  }

  static Corpus tablets() throws IOException {
    return Corpus.from(Data.path("reviews/tablets-dated.csv.gz"))
        .keepFields("product")
        .dateField("date")
        .read();
  }

  static AspectScorer learn(Corpus reviews) {
    Lexicon lexicon = Adaptation.builder().build().adapt(reviews);
    return AspectScorer.of(lexicon, AspectDiscovery.builder().build().discover(reviews, lexicon));
  }

  /** Each gets a group at random, and two numbers that make it no duplicate. */
  private static Corpus copies(Corpus real, int count) throws IOException {
    List<Review> all = real.reviews().toList();
    Random random = new Random(1);
    return Corpus.from(
            IntStream.range(0, count)
                .mapToObj(
                    i -> {
                      Review review = all.get(i % all.size());
                      String text = review.text() + "\nPart " + i / 1000 + " of " + i % 1000 + ".";
                      return Review.rated(text, review.rating().orElseThrow())
                          .withDate(review.date().orElseThrow())
                          .withField("product", "model " + random.nextInt(GROUPS));
                    }))
        .read();
  }
}
