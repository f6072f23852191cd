package dev.lexicon.adapt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.job.Progress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PmiTest {
  private static final List<String> WORDS =
      List.of("excellent", "terrible", "soup", "bread", "wine", "table", "plate", "menu", "chair");

  private static Pmi.Builder windows() {
    return Pmi.builder().minReviews(1);
  }

  private static Pmi.Builder ratings() {
    return windows().variant(Pmi.Variant.RATINGS);
  }

  private static Corpus texts(String... texts) throws IOException {
    return Corpus.from(Stream.of(texts).map(Review::of)).language(Locale.ENGLISH).read();
  }

  private static List<Review> randomReviews(long seed, int count) {
    Random random = new Random(seed);
    return Stream.generate(
            () -> {
              List<String> words = random.ints(20, 0, WORDS.size()).mapToObj(WORDS::get).toList();
              return Review.rated(String.join(" ", words), 1 + random.nextInt(5));
            })
        .limit(count)
        .toList();
  }

  @Test
  void windowVariantMatchesAWorkedExample() throws IOException {
    try (Corpus corpus =
        texts("excellent soup", "excellent soup today", "excellent wine", "terrible soup")) {
      Lexicon lexicon = windows().build().induce(corpus);
      double orientation = Math.log((2 / 3.0 + 1 / 4.0) / (1 / 1.0 + 1 / 4.0));
      assertThat(lexicon.polarity("soup").orElseThrow())
          .isCloseTo(Math.tanh(orientation / 2), within(1e-4));
      assertThat(lexicon.polarity("wine").orElseThrow()).isPositive();
      assertThat(lexicon.polarity("terrible").orElseThrow()).isNegative();
    }
  }

  @Test
  void aWindowCountsWordsAndStaysInItsReview() throws IOException {
    try (Corpus corpus =
        texts("far one two, three. Four five excellent", "next", "terrible a b c d near beyond")) {
      assertThat(windows().build().induce(corpus).entries())
          .extracting(Entry::term)
          .contains("one", "near")
          .doesNotContain("far", "next", "beyond");
    }
  }

  @Property(tries = 20, seed = "1")
  void signsAreThoseOfTheUnsmoothedFormula(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int window) {
    List<Review> reviews = randomReviews(seed, 30);
    long[] seeds = new long[2];
    long[][] near = new long[2][WORDS.size()];
    for (Review review : reviews) {
      int[] words = Stream.of(review.text().split(" ")).mapToInt(WORDS::indexOf).toArray();
      for (int i = 0; i < words.length; i++) {
        for (int j = 0; j < words.length && words[i] < 2; j++) {
          seeds[words[i]] += i == j ? 1 : 0;
          near[words[i]][words[j]] += Math.abs(i - j) <= window ? 1 : 0;
        }
      }
    }
    try (Corpus corpus = Corpus.of(reviews)) {
      Lexicon lexicon =
          windows()
              .positive("excellent")
              .negative("terrible")
              .window(window)
              .build()
              .induce(corpus);
      for (int word = 0; word < WORDS.size(); word++) {
        assertThat((int) Math.signum(lexicon.polarity(WORDS.get(word)).orElseThrow()))
            .isEqualTo(Long.signum(near[0][word] * seeds[1] - near[1][word] * seeds[0]));
      }
    }
  }

  @Test
  void ratingVariantSkipsMiddleUnratedAndDuplicatedReviews() {
    try (Corpus corpus =
        Corpus.of(
            List.of(
                Review.rated("tasty tasty soup", 5),
                Review.rated("tasty bread", 4),
                Review.rated("cold soup", 1),
                Review.rated("cold soup", 1),
                Review.rated("tasty okay", 3),
                Review.of("tasty unrated")))) {
      Lexicon lexicon = ratings().build().induce(corpus);
      assertThat(lexicon.entries())
          .extracting(Entry::term)
          .containsExactly("bread", "cold", "soup", "tasty");
      double orientation = Math.log((3 / 5.0 + 1 / 7.0) / (0 / 2.0 + 1 / 7.0));
      assertThat(lexicon.entry("tasty"))
          .contains(Entry.of("tasty", Math.tanh(orientation / 2)).withSupport(2, 0));
    }
  }

  @Test
  void groupsOfPeopleAndOnePersonsDetailsGetNoEntry() throws IOException {
    try (Corpus corpus =
        texts(
            "excellent soup a@example.org Zbigniew",
            "terrible muslim soup a@example.org",
            "terrible, the muslim soup a@example.org",
            "muslim soup terrible")) {
      assertThat(Pmi.builder().build().induce(corpus).entries())
          .extracting(Entry::term)
          .containsExactly("soup", "terrible");
    }
  }

  @Test
  void anotherLanguageHasItsOwnSeedsAndRules() throws IOException {
    Stream<Review> reviews = Stream.of("Sauber und toll", "Laut und schlecht").map(Review::of);
    try (Corpus corpus = Corpus.from(reviews).language(Locale.GERMAN).read()) {
      Lexicon lexicon = windows().build().induce(corpus);
      assertThat(lexicon.rules()).isEqualTo(corpus.rules());
      assertThat(lexicon.polarity("sauber").orElseThrow()).isPositive();
      assertThat(lexicon.polarity("laut").orElseThrow()).isNegative();
    }
  }

  @Test
  void neitherThreadsNorSpillingChangeTheResult() throws IOException {
    List<Review> reviews = randomReviews(1, 20_000);
    try (Corpus onHeap = Corpus.from(reviews.stream()).language(Locale.ENGLISH).read();
        Corpus onDisk =
            Corpus.from(reviews.stream()).language(Locale.ENGLISH).memoryBudget(0).read()) {
      for (Pmi.Builder builder : List.of(windows(), ratings())) {
        assertThat(builder.threads(8).build().induce(onDisk))
            .isEqualTo(builder.threads(1).build().induce(onHeap));
      }
    }
  }

  @Test
  void reportsProgressAndEndsOnAnInterrupt() throws IOException {
    try (Corpus corpus = texts("excellent soup", "terrible wine")) {
      List<Progress> heard = new ArrayList<>();
      windows().progress(heard::add).build().induce(corpus);
      assertThat(heard).endsWith(new Progress("counting", 1, 1));
      Pmi interrupted = windows().progress(progress -> Thread.currentThread().interrupt()).build();
      assertThatThrownBy(() -> interrupted.induce(corpus))
          .isInstanceOf(CancellationException.class);
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void errorsNameTheirCause() throws IOException {
    try (Corpus corpus = texts("excellent soup", "cold wine");
        Corpus happy = Corpus.of(List.of(Review.rated("tasty", 5)))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> windows().build().induce(corpus))
          .withMessageContaining("negative(...)");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> windows().negative("colt").build().induce(corpus))
          .withMessageContaining("\"colt\" does not occur");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> windows().negative("cold wine").build().induce(corpus))
          .withMessageContaining("must be one word");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> windows().positive("Cold").negative("cold").build().induce(corpus))
          .withMessageContaining("both a positive and a negative");
      assertThatIllegalStateException()
          .isThrownBy(() -> Pmi.builder().negative("cold").build().induce(corpus))
          .withMessageContaining("minReviews");
      assertThatIllegalStateException().isThrownBy(() -> ratings().build().induce(corpus));
      assertThatIllegalStateException()
          .isThrownBy(() -> ratings().build().induce(happy))
          .withMessageContaining("and 0 negative");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> ratings().window(3).build())
          .withMessageContaining("variant(RATINGS)");
    }
  }
}
