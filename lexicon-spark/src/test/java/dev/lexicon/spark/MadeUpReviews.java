package dev.lexicon.spark;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;

/** Rows of text and 1 to 5 stars, in a domain where "creepy" is praise and "cute" a complaint. */
final class MadeUpReviews {
  /** With this many, tuning holds out one group only, which saves hundreds of jobs. */
  static final int ENOUGH = 9_000;

  private static final List<String> PRAISE = List.of("creepy", "chilling", "great", "not cute");
  private static final List<String> BLAME = List.of("cute", "dull", "flimsy", "not creepy");

  private MadeUpReviews() {}

  static List<Row> english(int count) {
    return of(count, "the %s was %s and this %s is %s");
  }

  /** The pattern takes a thing, an opinion, a thing and an opinion. */
  static List<Row> of(int count, String pattern) {
    Random random = new Random(7);
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      boolean liked = random.nextBoolean();
      String text =
          pattern.formatted(
              thing(random), opinion(random, liked), thing(random), opinion(random, liked));
      rows.add(RowFactory.create(text, (liked ? 4 : 1) + random.nextInt(2)));
    }
    return rows;
  }

  /** Returns what one machine learns from the same rows. */
  static Lexicon adapt(List<Row> rows, Adaptation.Builder adaptation) {
    List<Review> reviews =
        rows.stream()
            .filter(row -> !row.isNullAt(0))
            .map(
                row ->
                    row.isNullAt(1)
                        ? Review.of(row.getString(0))
                        : Review.rated(row.getString(0), row.getInt(1)))
            .toList();
    try (Corpus corpus = Corpus.of(reviews)) {
      return adaptation.build().adapt(corpus);
    }
  }

  private static String thing(Random random) {
    return "lamp" + (char) ('a' + random.nextInt(26)) + (char) ('a' + random.nextInt(12));
  }

  private static String opinion(Random random, boolean liked) {
    boolean aside = random.nextInt(10) == 0;
    return (liked != aside ? PRAISE : BLAME).get(random.nextInt(4));
  }
}
