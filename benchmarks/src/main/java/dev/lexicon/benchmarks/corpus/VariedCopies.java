package dev.lexicon.benchmarks.corpus;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Review;
import dev.lexicon.core.internal.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.SplittableRandom;

/**
 * The restaurant reviews several times over. After the first copy, one word in ten changes places
 * with its neighbour and one in fifty gets its copy's own ending, so that pairs and words are new.
 */
public final class VariedCopies {
  private VariedCopies() {}

  /** Returns the JSON Lines file, made on first use. */
  public static Path of(int copies) throws IOException {
    Path file = Data.scratch("restaurants-x" + copies + ".jsonl");
    if (Files.exists(file)) {
      return file;
    }
    try (Corpus corpus = Corpus.read(Data.set("reviews/restaurants.train"))) {
      AtomicFile.write(
          file,
          out -> {
            SplittableRandom random = new SplittableRandom(1);
            for (int copy = 0; copy < copies; copy++) {
              for (Iterator<Review> reviews = corpus.reviews().iterator(); reviews.hasNext(); ) {
                Review review = reviews.next();
                String text = copy == 0 ? review.text() : vary(review.text(), copy, random);
                out.write((json(text, stars(review)) + "\n").getBytes(StandardCharsets.UTF_8));
              }
            }
          });
    }
    return file;
  }

  private static String vary(String text, int copy, SplittableRandom random) {
    String[] words = text.split(" ", -1);
    String ending = "q" + (char) ('a' + copy);
    for (int i = 0; i < words.length; i++) {
      if (random.nextInt(50) == 0) {
        words[i] += ending;
      }
      if (i > 0 && random.nextInt(10) == 0) {
        String word = words[i];
        words[i] = words[i - 1];
        words[i - 1] = word;
      }
    }
    return String.join(" ", words) + " " + ending;
  }

  static String json(String text, int stars) {
    String quoted = new String(JsonStringEncoder.getInstance().quoteAsString(text));
    return "{\"rating\": " + stars + ", \"text\": \"" + quoted + "\"}";
  }

  static int stars(Review review) {
    return (int) review.rating().orElseThrow();
  }
}
