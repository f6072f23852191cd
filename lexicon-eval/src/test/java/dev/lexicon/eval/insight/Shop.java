package dev.lexicon.eval.insight;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Review;
import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.core.aspect.Aspects;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Reviews of speakers, put together from model-written sentences, with known rates and costs. */
final class Shop {
  static final AspectScorer SCORER =
      AspectScorer.of(
          Lexicons.english(),
          Aspects.builder()
              .aspect("battery", "battery", "charger")
              .aspect("sound", "sound", "bass")
              .aspect("delivery", "delivery", "packaging")
              .aspect("speaker")
              .build());

  /** The stars that a complaint about the battery, the sound and the delivery costs. */
  static final int[] COSTS = {2, 1, 0};

  private static final String[][] COMPLAINTS = {
    {
      "The battery died within a month.", "Sadly the battery is terrible.", "The charger is faulty."
    },
    {"The sound is awful at high volume.", "I found the bass weak.", "The sound is distorted."},
    {"The delivery was slow.", "The packaging was damaged.", "The delivery was a mess."}
  };

  private static final String[][] PRAISE = {
    {"The battery is excellent.", "The charger is handy."},
    {"The sound is wonderful for its size.", "I love the bass."},
    {"The delivery was fast.", "The packaging was neat."}
  };

  final List<Review> reviews = new ArrayList<>();
  private final Random random;

  Shop(long seed) {
    random = new Random(seed);
  }

  static Period quarter(int index) {
    return new Period(Period.Unit.QUARTER, LocalDate.of(2023, 1, 1).plusMonths(3L * index));
  }

  static Summary summarise(List<Review> reviews, Insights.Builder builder) {
    try (Corpus corpus = Corpus.of(reviews)) {
      return builder.build().summarise(corpus, SCORER);
    }
  }

  /** Three products over six quarters; in the fourth, one's battery draws more complaints. */
  static Shop withSpike(long seed) {
    Shop shop = new Shop(seed);
    for (int quarter = 0; quarter < 6; quarter++) {
      shop.add("Mini", quarter, 300, quarter == 3 ? 0.16 : 0.04, 0.08, 0.1)
          .add("Go", quarter, 200, 0.04, 0.08, 0.1)
          .add("Home", quarter, 200, 0.04, 0.2, 0.1);
    }
    return shop;
  }

  /** Adds reviews that complain of the battery, the sound and the delivery at these rates. */
  Shop add(String product, int quarter, int count, double... rates) {
    for (int i = 0; i < count; i++) {
      StringBuilder text = new StringBuilder();
      int rating = 5 - random.nextInt(2);
      for (int aspect = 0; aspect < rates.length; aspect++) {
        boolean complains = random.nextDouble() < rates[aspect];
        if (complains || random.nextInt(3) == 0) {
          String[] sentences = (complains ? COMPLAINTS : PRAISE)[aspect];
          text.append(sentences[random.nextInt(sentences.length)]).append(' ');
        }
        rating -= complains ? COSTS[aspect] : 0;
      }
      reviews.add(
          Review.rated(text + unique(reviews.size()), rating)
              .withField("product", product)
              .withDate(quarter(quarter).start().plusDays(random.nextInt(90))));
    }
    return this;
  }

  /**
   * Returns a sentence that makes a review no duplicate, and is long enough for a repeat to be one.
   */
  static String unique(int number) {
    return "We played song "
        + number % 500
        + " on day "
        + number / 500
        + " and then on the day after.";
  }

  Summary summarise() {
    return summarise(reviews, Insights.builder().groupBy("product").period(Period.Unit.QUARTER));
  }
}
