package dev.lexicon.eval.report;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.entry.Entry;
import java.util.List;
import java.util.Map;

/** A prior, a lexicon and reviews, few enough to work out a report's figures by hand. */
final class Lanterns {
  static final Lexicon PRIOR =
      Lexicon.of(Map.of("creepy", -0.6, "cute", 0.5, "good", 0.5, "broken", -0.3, "tasty", 0.4));

  static final Lexicon ADAPTED =
      Lexicon.builder()
          .put(Entry.of("creepy", 0.8).withSupport(1200, 7))
          .put(Entry.of("cute", -0.4).withSupport(2, 30))
          .put(Entry.of("good", 0.5).withSupport(50, 9))
          .put(Entry.of("broken", -0.9).withPinned(true))
          .put(Entry.of("night light", -0.6).withSupport(0, 5))
          .put(Entry.of("[not] good", -0.3).withSupport(1, 4))
          .put(Entry.of("unheard", 1).withSupport(3, 0))
          .build();

  /** Of the six that count, the prior gets the last two right, and the lexicon all but the last. */
  static final List<Review> REVIEWS =
      List.of(
          Review.rated("It came on Monday. So creepy in the dark! We kept it.", 5),
          Review.rated("Cute, like a night light.", 1),
          Review.rated("Cute, like a night light.", 1),
          Review.rated("Quite creepy.", 4),
          Review.rated("It is a lamp.", 3),
          Review.of("Good brass."),
          Review.rated("Arrived broken.", 1),
          Review.rated("Not creepy, and cute only at first.", 5));

  private Lanterns() {}

  /** Returns a word of letters only, another for each number. */
  static String word(int number) {
    StringBuilder word = new StringBuilder("q");
    for (int rest = number; rest > 0; rest /= 20) {
      word.append("bcdfghjklmnpqrstvwxz".charAt(rest % 20)).append('a');
    }
    return word.toString();
  }
}
