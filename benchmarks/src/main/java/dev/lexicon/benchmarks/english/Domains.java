package dev.lexicon.benchmarks.english;

import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Review;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The English texts that the built-in lexicon may be fitted to, by domain. */
public final class Domains {
  /** What the names of the three-class sets begin with. */
  static final String SENTENCES = "sentences/";

  /** Keeps the large domains from drowning the others. */
  private static final int MAX_PER_CLASS = 12_000;

  private Domains() {}

  /** Returns each domain's labelled texts, under names such as "amazon/books". */
  public static SortedMap<String, List<Review>> read() throws IOException {
    SortedMap<String, List<Review>> domains = new TreeMap<>();
    try (Stream<Path> files = Files.list(Data.path("amazon"))) {
      for (Path file : files.toList()) {
        domains.put(
            "amazon/" + file.getFileName().toString().replace(".jsonl.gz", ""), labelled(file));
      }
    }
    for (String name : List.of("restaurants", "tablets", "movies")) {
      domains.put("reviews/" + name, labelled(Data.path("reviews/" + name + ".train.jsonl.gz")));
    }
    for (String name : List.of("tweeteval", "tweets", "reddit", "stackoverflow", "dynasent")) {
      domains.put(SENTENCES + name, labelled(Data.path(SENTENCES + name + ".train.jsonl.gz")));
    }
    return domains;
  }

  /** Three stars mean mixed, so only a text that is labelled neutral stays as such. */
  private static List<Review> labelled(Path file) throws IOException {
    List<Review> reviews = new ArrayList<>();
    Map<Label, Integer> taken = new EnumMap<>(Label.class);
    try (Corpus corpus = Corpus.from(file).language(Locale.ENGLISH).read()) {
      corpus
          .reviews()
          .forEach(
              review -> {
                Label label = corpus.label(review).orElse(Label.NEUTRAL);
                if ((label != Label.NEUTRAL || review.label().isPresent())
                    && taken.merge(label, 1, Integer::sum) <= MAX_PER_CLASS) {
                  reviews.add(Review.labelled(review.text(), label));
                }
              });
    }
    return reviews;
  }
}
