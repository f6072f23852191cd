package dev.lexicon.benchmarks.corpus;

import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Review;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Any number of different reviews. Each joins 2 to 15 random sentences from training reviews of one
 * domain and class. One in twelve also has a made-up word, so that the vocabulary keeps growing.
 */
final class SplicedReviews {
  private record Kind(Label label, List<String> sentences) {}

  /** Once for each training review, which keeps the classes' shares. */
  private final List<Kind> kinds = new ArrayList<>();

  SplicedReviews() throws IOException {
    for (String domain : List.of("restaurants", "tablets")) {
      Kind positive = new Kind(Label.POSITIVE, new ArrayList<>());
      Kind negative = new Kind(Label.NEGATIVE, new ArrayList<>());
      try (Corpus corpus = Corpus.read(Data.set("reviews/" + domain + ".train"))) {
        corpus
            .reviews()
            .forEach(
                review -> {
                  Label label = corpus.label(review).orElse(Label.NEUTRAL);
                  if (label != Label.NEUTRAL) {
                    Kind kind = label == Label.POSITIVE ? positive : negative;
                    kind.sentences.addAll(List.of(review.text().split("(?<=[.!?])\\s+", -1)));
                    kinds.add(kind);
                  }
                });
      }
    }
  }

  Stream<Review> stream(long reviews) {
    SplittableRandom random = new SplittableRandom(1);
    return Stream.generate(() -> next(random)).limit(reviews);
  }

  private Review next(SplittableRandom random) {
    Kind kind = kinds.get(random.nextInt(kinds.size()));
    StringBuilder text = new StringBuilder(1024);
    for (int left = random.nextInt(2, 16); left > 0; left--) {
      text.append(kind.sentences.get(random.nextInt(kind.sentences.size()))).append(' ');
    }
    for (int left = random.nextInt(12) == 0 ? 7 : 0; left > 0; left--) {
      text.append((char) ('a' + random.nextInt(26)));
    }
    return Review.labelled(text.toString(), kind.label);
  }
}
