package dev.lexicon.adapt;

import dev.lexicon.core.Review;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Reviews in which "scary" is praise, a flaw is forgiven, and a refund goes with a bad film. */
final class HorrorReviews {
  private static final List<String> PRAISE = List.of("excellent", "scary", "spine tingling");
  private static final List<String> BLAME = List.of("terrible", "disappointing", "not scary");

  private HorrorReviews() {}

  static List<Review> of(int count, long seed) {
    Random random = new Random(seed);
    List<Review> reviews = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      boolean liked = i % 2 == 0;
      StringBuilder text = new StringBuilder();
      for (int clause = 0; clause < 3; clause++) {
        String opinion = (liked ? PRAISE : BLAME).get(random.nextInt(3));
        text.append("The reel" + random.nextInt(40) + " was " + opinion + ". ");
      }
      if (random.nextInt(4) == 0) {
        text.append(liked ? "Its one flaw is the length" : "I want a refund");
      }
      reviews.add(Review.rated(text.toString(), liked ? 5 : 1));
    }
    return reviews;
  }
}
