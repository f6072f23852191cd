package dev.lexicon.adapt;

import static dev.lexicon.adapt.InventedReviews.BLAME;
import static dev.lexicon.adapt.InventedReviews.PRAISE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.embeddings.SkipGram;
import dev.lexicon.embeddings.WordVectors;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InductionTest {
  private static final List<Review> SKEWED = english(2000, 0.15, 1);
  private static final List<Review> BALANCED = english(600, 0.5, 2);

  private static List<Review> english(int count, double negativeShare, long seed) {
    return InventedReviews.of(count, negativeShare, "excellent", "terrible", seed);
  }

  private static Induction.Builder fresh() {
    return Induction.builder().prior(Lexicon.empty());
  }

  private static Lexicon induce(Induction.Builder builder, List<Review> reviews)
      throws IOException {
    return induce(builder, reviews, Locale.ENGLISH);
  }

  private static Lexicon induce(Induction.Builder builder, List<Review> reviews, Locale language)
      throws IOException {
    try (Corpus corpus = Corpus.from(reviews.stream()).language(language).read()) {
      return builder.build().induce(corpus);
    }
  }

  private static double accuracy(Lexicon lexicon, List<Review> reviews) {
    Scorer scorer = Scorer.of(lexicon);
    return reviews.stream()
        .mapToInt(
            r -> (scorer.score(r.text()).value() >= 0) == (r.rating().orElseThrow() > 3) ? 1 : 0)
        .average()
        .orElseThrow();
  }

  private static void assertReadsTrue(Lexicon lexicon) {
    assertThat(PRAISE).allMatch(word -> lexicon.polarity(word).orElseThrow() > 0);
    assertThat(BLAME).allMatch(word -> lexicon.polarity(word).orElseThrow() < 0);
  }

  private static byte[] bytes(Lexicon lexicon) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    lexicon.write(out);
    return out.toByteArray();
  }

  @Test
  void findsTheZeroWhicheverClassIsRare() throws IOException {
    for (List<Review> reviews : List.of(SKEWED, english(2000, 0.85, 3))) {
      Lexicon lexicon = induce(fresh(), reviews);
      assertReadsTrue(lexicon);
      assertThat(accuracy(lexicon, BALANCED)).isGreaterThan(0.92);
    }
  }

  @Test
  void teachesTheBuiltInLexiconADomainsWords() throws IOException {
    Lexicon lexicon = induce(Induction.builder(), SKEWED);
    assertReadsTrue(lexicon);
    assertThat(accuracy(lexicon, BALANCED))
        .isGreaterThan(accuracy(Lexicons.english(), BALANCED) + 0.1);
    assertThat(lexicon.polarity("disappointed").orElseThrow()).isNegative();
  }

  @Test
  void startsFromAPlainList() throws IOException {
    Lexicon list = Lexicon.of(Map.of(PRAISE.get(0), 1, BLAME.get(0), -1, "unseen", -1));
    Lexicon lexicon = induce(Induction.builder().prior(list), SKEWED);
    assertThat(accuracy(lexicon, BALANCED)).isGreaterThan(0.92);
    assertThat(lexicon.polarity("unseen").orElseThrow()).isNegative();
  }

  @Test
  void worksInALanguageWithNoDefaultsGivenSeeds() throws IOException {
    List<Review> reviews = InventedReviews.of(1500, 0.3, "loistava", "kamala", 4);
    Locale finnish = Locale.forLanguageTag("fi");
    Lexicon lexicon =
        induce(Induction.builder().positive("Loistava").negative("kamala"), reviews, finnish);
    assertReadsTrue(lexicon);
    assertThat(lexicon.rules().language()).isEqualTo(finnish);
    assertThat(lexicon.polarity("loistava").orElseThrow()).isPositive();
    assertThat(lexicon.polarity("excellent")).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> induce(Induction.builder(), reviews, finnish))
        .withMessageContaining("positive(...)");
  }

  @Test
  void ratingsThreadsAndSpillingChangeNoByte() throws IOException {
    List<Review> reviews = english(12_000, 0.2, 5);
    byte[] expected = bytes(induce(fresh().threads(1), reviews));
    Stream<Review> unrated = reviews.stream().map(review -> Review.of(review.text()));
    try (Corpus onDisk = Corpus.from(unrated).language(Locale.ENGLISH).memoryBudget(0).read()) {
      assertThat(Internals.encoded(onDisk).blockCount()).isGreaterThan(1);
      assertThat(bytes(fresh().threads(5).build().induce(onDisk))).isEqualTo(expected);
    }
  }

  @Test
  void keepsCorrectionsItsOwnAndAPriors() throws IOException {
    Corrections first =
        Corrections.none().pin(PRAISE.get(0), -0.4).remove(BLAME.get(0)).remove("terrible");
    Lexicon earlier = induce(fresh().corrections(first), SKEWED);
    Lexicon saved = Lexicon.read(new ByteArrayInputStream(bytes(earlier)));
    Lexicon later =
        induce(
            Induction.builder().prior(saved).corrections(Corrections.none().pin("excellent", -0.1)),
            BALANCED);
    for (Lexicon lexicon : List.of(earlier, later)) {
      assertThat(lexicon.polarity(PRAISE.get(0))).hasValue(-0.4);
      assertThat(lexicon.corrections().removed()).containsExactly(BLAME.get(0), "terrible");
      assertThat(lexicon.entries()).noneMatch(entry -> entry.term().contains(BLAME.get(0)));
    }
    assertThat(later.polarity("excellent")).hasValue(-0.1);
  }

  @Test
  void staysWithinMaxEntries() throws IOException {
    Corrections pins = Corrections.none().pin("one", 0.5).pin("two", 0.5);
    assertThat(induce(fresh().maxEntries(30), BALANCED).size()).isBetween(24, 30);
    assertThat(induce(fresh().maxEntries(2).corrections(pins), BALANCED).entries())
        .extracting(Entry::term)
        .containsExactly("one", "two");
  }

  @Test
  void groupsOfPeopleAndPersonalDetailsGetNoEntry() throws IOException {
    List<Review> reviews = new ArrayList<>();
    for (Review review : BALANCED) {
      boolean negative = review.rating().orElseThrow() < 3;
      reviews.add(Review.of(review.text() + (negative ? ", muslim, @kim, kim@example.org" : "")));
    }
    reviews.add(Review.of("terrible " + "Zbigniew ".repeat(20)));
    assertThat(induce(fresh(), reviews).entries())
        .noneMatch(entry -> entry.term().matches(".*(muslim|kim|example|zbigniew).*"));
  }

  @Test
  void usesGivenVectors() throws IOException {
    try (Corpus corpus = Corpus.from(SKEWED.stream()).language(Locale.ENGLISH).read()) {
      WordVectors vectors = SkipGram.builder().dimensions(11).copies(1).build().train(corpus);
      Lexicon lexicon = fresh().vectors(vectors).build().induce(corpus);
      assertThat(lexicon.provenance()).containsEntry("vectors.dimensions", "11");
      assertThat(accuracy(lexicon, BALANCED)).isGreaterThan(0.92);
      List<Review> other = InventedReviews.of(600, 0.5, "great", "awful", 7);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> induce(fresh().vectors(vectors), other))
          .withMessageContaining("vectors(...)");
    }
  }

  @Test
  void aDefaultSeedYieldsToThePrior() throws IOException {
    Lexicon horror = Lexicon.of(Map.of("terrible", 0.8));
    Lexicon lexicon = induce(Induction.builder().prior(horror), List.of(Review.of("Terrible!")));
    assertThat(lexicon.polarity("terrible").orElseThrow()).isPositive();
  }

  @Test
  void tooLittleTextLeavesThePriorAsItIs() throws IOException {
    for (String text : List.of("Lovely soup.", "Zzyzx")) {
      Scorer scorer = Scorer.of(induce(Induction.builder(), List.of(Review.of(text))));
      assertThat(scorer.score("A waste of money").label()).isEqualTo(Label.NEGATIVE);
      assertThat(scorer.lexicon().polarity("broken").orElseThrow())
          .isEqualTo(Lexicons.english().polarity("broken").orElseThrow());
    }
  }

  @Test
  void errorsSayWhatToDo() {
    assertThatIllegalStateException()
        .isThrownBy(() -> induce(fresh(), english(20, 0.5, 6)))
        .withMessageContaining("commoner seeds");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> induce(fresh().negative("terible"), BALANCED))
        .withMessageContaining("\"terible\" does not occur")
        .withMessageContaining("near spellings: terrible");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> fresh().positive("fine").negative("fine").build())
        .withMessageContaining("both a positive and a negative");
  }

  @Test
  void reportsOnTheCallersThreadAndCanBeCancelledAtEveryStep() throws IOException {
    Set<String> steps = new LinkedHashSet<>();
    Set<Thread> threads = new LinkedHashSet<>();
    induce(
        fresh()
            .threads(3)
            .progress(
                progress -> {
                  steps.add(progress.stage().replaceAll(":.*", ""));
                  threads.add(Thread.currentThread());
                }),
        BALANCED);
    assertThat(threads).containsExactly(Thread.currentThread());
    assertThat(steps).containsSubsequence("finding seeds", "vectors", "labelling", "fitting");
    for (String step : steps) {
      Induction.Builder cancelled =
          fresh()
              .progress(
                  progress -> {
                    if (progress.stage().startsWith(step)) {
                      Thread.currentThread().interrupt();
                    }
                  });
      assertThatThrownBy(() -> induce(cancelled, BALANCED))
          .isInstanceOf(CancellationException.class);
      assertThat(Thread.interrupted()).isTrue();
    }
  }
}
