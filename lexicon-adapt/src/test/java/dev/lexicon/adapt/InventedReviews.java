package dev.lexicon.adapt;

import dev.lexicon.core.Review;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Reviews in words that no lexicon has, whose true polarities are known. */
final class InventedReviews {
  static final List<String> PRAISE = words("pra", 12);
  static final List<String> BLAME = words("blu", 12);
  private static final List<String> TOPICS = words("to", 60);

  private InventedReviews() {}

  private static List<String> words(String stem, int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> stem + "bcdfghjklmnp".charAt(i % 12) + "aeiou".charAt(i / 12))
        .toList();
  }

  /** Returns reviews in which one opinion word in eight, a seed or not, is of the other side. */
  static List<Review> of(int count, double negativeShare, String good, String bad, long seed) {
    Random random = new Random(seed);
    List<Review> reviews = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      boolean positive = random.nextDouble() >= negativeShare;
      List<String> words = new ArrayList<>();
      for (int k = 0; k < 6; k++) {
        boolean praises = positive == (random.nextInt(8) > 0);
        boolean isSeed = random.nextInt(12) == 0;
        words.add(isSeed ? (praises ? good : bad) : pick(praises ? PRAISE : BLAME, random));
        words.add(pick(TOPICS, random));
      }
      Collections.shuffle(words, random);
      reviews.add(Review.rated(String.join(" ", words), positive ? 5 : 1));
    }
    return reviews;
  }

  private static String pick(List<String> words, Random random) {
    return words.get(random.nextInt(words.size()));
  }
}
