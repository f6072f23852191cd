package dev.lexicon.benchmarks.adaptation;

import static dev.lexicon.benchmarks.support.Table.figure;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.eval.Evaluation;
import dev.lexicon.eval.Metric;
import dev.lexicon.eval.internal.semeval.GoldSentence;
import dev.lexicon.eval.internal.semeval.SemEvalReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A training set and the sets that its lexicon is judged on.
 *
 * @param training the training set
 * @param tests sets of reviews, and SemEval XML
 * @param leftOut the domains that a fair prior must not have seen: its own, and its near twins
 */
record Task(String training, List<String> tests, List<String> leftOut) {
  static final List<String> DOMAINS =
      List.of("restaurants", "tablets", "movies", "hotels-es", "takeaway-zh");
  static final List<String> WITH_ADJECTIVES = List.of("restaurants", "tablets");

  private static final Map<String, Lexicon> ADAPTED = new HashMap<>();
  private static final List<String> FILMS =
      List.of("reviews/movies", "amazon/movies-and-tv", "amazon/instant-video");
  private static final List<String> GADGETS = List.of("reviews/tablets", "amazon/electronics");
  private static final List<String> OTHERS =
      List.of(
          "amazon/health-and-personal-care",
          "amazon/books",
          "amazon/kindle-store",
          "amazon/toys-and-games");

  static final List<Task> ALL =
      List.of(
          reviews("restaurants", List.of("reviews/restaurants"), "semeval/2015-restaurants.xml"),
          reviews("tablets", GADGETS, "semeval/2015-laptops.xml"),
          reviews("movies", FILMS),
          amazon("movies-and-tv", "movies", FILMS),
          amazon("electronics", "electronics", GADGETS),
          amazon("health-and-personal-care", "health", OTHERS),
          amazon("books", "books", OTHERS),
          amazon("toys-and-games", "toys", OTHERS),
          reviews("hotels-es", List.of()),
          reviews("takeaway-zh", List.of()));

  private static Task reviews(String name, List<String> leftOut, String... moreTests) {
    List<String> tests = new ArrayList<>(List.of("reviews/" + name + ".test"));
    tests.addAll(List.of(moreTests));
    return new Task("reviews/" + name + ".train", tests, leftOut);
  }

  private static Task amazon(String category, String domain, List<String> leftOut) {
    return new Task("amazon/" + category, List.of("mdsd/" + domain), leftOut);
  }

  boolean isEnglish() {
    return !leftOut.isEmpty();
  }

  String title(String test) {
    String domain = training.replaceAll(".*/|\\.train", "");
    return test.startsWith("reviews/") ? domain : domain + " → " + test.replace(".xml", "");
  }

  /** Returns the domain of reviews that stands in for a set of sentences. */
  static String domainFor(String sentences) {
    return sentences.equals("laptops") ? "tablets" : sentences;
  }

  /** Returns what default settings learn from a set, which several tables judge. */
  static Lexicon adapted(String training) throws IOException {
    Lexicon lexicon = ADAPTED.get(training);
    if (lexicon == null) {
      try (Corpus corpus = Corpus.read(Data.set(training))) {
        lexicon = Adaptation.builder().build().adapt(corpus);
      }
      ADAPTED.put(training, lexicon);
    }
    return lexicon;
  }

  static String withCoverage(Evaluation words) {
    return figure(words.accuracy()) + " / " + figure(words.value(Metric.COVERAGE));
  }

  /** Returns a test set's examples; for SemEval, one for each opinion slot, neutral ones too. */
  static List<Review> examples(String test) throws IOException {
    if (!test.endsWith(".xml")) {
      try (Corpus corpus = Corpus.read(Data.set(test))) {
        return PeerFiles.polar(corpus);
      }
    }
    List<Review> slots = new ArrayList<>();
    try (InputStream in = Files.newInputStream(Data.path(test))) {
      for (GoldSentence sentence : SemEvalReader.read(in, test)) {
        sentence.opinions().forEach(label -> slots.add(Review.labelled(sentence.text(), label)));
      }
    }
    return slots;
  }

  /** Returns the accuracy of a score's sign, 0 counting as positive. */
  static double accuracy(Lexicon lexicon, List<Review> examples) {
    Scorer scorer = Scorer.of(lexicon);
    long right = 0;
    for (Review example : examples) {
      Label sign = scorer.score(example.text()).value() >= 0 ? Label.POSITIVE : Label.NEGATIVE;
      right += sign == example.label().orElseThrow() ? 1 : 0;
    }
    return (double) right / examples.size();
  }
}
