package dev.lexicon.benchmarks.languages;

import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Review;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A public set in one language, such as "languages/fr-insurance". */
record LanguageSet(String path, Locale language) {
  /** Whole reviews. */
  static final List<LanguageSet> REVIEWS =
      of("es:reviews/hotels-es fr-insurance de-books pt-b2w zh-shopping zh:reviews/takeaway-zh");

  /** Single sentences of reviews. */
  static final List<LanguageSet> SENTENCES =
      of("it-hotels es-restaurants fr-restaurants nl-restaurants");

  static final List<LanguageSet> THREE_CLASS =
      of("de-tweets fr-tweets es-tweets pt-tweets de-potts nl-headlines");

  static final List<LanguageSet> ENGLISH = of("en:reviews/restaurants en:reviews/tablets");

  private static List<LanguageSet> of(String names) {
    return Stream.of(names.split(" ", -1))
        .map(
            name ->
                new LanguageSet(
                    name.contains(":") ? name.substring(3) : "languages/" + name,
                    Locale.forLanguageTag(name.substring(0, 2))))
        .toList();
  }

  String name() {
    return path.substring(path.indexOf('/') + 1);
  }

  boolean hasTraining() {
    return Files.exists(Data.path("").resolve(path + ".train.jsonl.gz"));
  }

  /** Returns the texts of "train" or "test", labelled; a middle rating is left unlabelled. */
  List<Review> read(String part) throws IOException {
    try (Corpus corpus = Corpus.from(Data.set(path + "." + part)).language(language).read()) {
      return corpus
          .reviews()
          .map(
              review -> {
                Label label = corpus.label(review).orElseThrow();
                return label == Label.NEUTRAL && review.label().isEmpty()
                    ? Review.of(review.text())
                    : Review.labelled(review.text(), label);
              })
          .toList();
    }
  }
}
