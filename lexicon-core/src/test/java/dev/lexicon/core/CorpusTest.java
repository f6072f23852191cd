package dev.lexicon.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.job.Progress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CorpusTest {
  @Test
  void aQuestionMarkIsNoWord() {
    assertThat(Corpus.of(List.of(Review.of("Is it good? Yes."))).tokenCount()).isEqualTo(4);
  }

  private final Corpus small =
      Corpus.of(
          List.of(
              Review.rated("Slow, slow service.", 2),
              Review.rated("Good service", 5),
              Review.rated("GOOD service!", 4),
              Review.rated("Fair", 3),
              Review.labelled("Lovely", Label.POSITIVE),
              Review.of("No stars here"),
              Review.rated("  ", 1)));

  @Test
  void summarisesItsRecords() {
    assertThat(small.size()).isEqualTo(6);
    assertThat(small.tokenCount()).isEqualTo(12);
    assertThat(small.summary())
        .hasToString(
            "6 reviews, rated 1 to 5: 2 positive, 1 negative, 1 middle-rated, 1 unrated,"
                + " 1 duplicated; 1 empty left out; in English");
    assertThat(small.reviews().map(review -> small.label(review).map(Label::name).orElse("-")))
        .containsExactly("NEGATIVE", "POSITIVE", "POSITIVE", "NEUTRAL", "POSITIVE", "-");
  }

  @Test
  void countsOccurrencesAndDistinctReviews() {
    EncodedCorpus encoded = Internals.encoded(small);
    int slow = encoded.vocabulary().id("slow");
    int service = encoded.vocabulary().id("service");
    assertThat(List.of(encoded.count(slow), encoded.count(service))).containsExactly(2L, 3L);
    assertThat(List.of(encoded.reviewsWith(slow), encoded.reviewsWith(service)))
        .containsExactly(1, 2);
    Block block = encoded.block(0);
    assertThat(Stream.of(0, 1, 2, 3, 4, 5).map(block::label)).containsExactly(-1, 1, 1, 0, 1, 0);
    assertThat(Stream.of(0, 1, 2, 3, 4, 5).filter(block::duplicate)).containsExactly(2);
    assertThat(block.fingerprint(1)).isEqualTo(block.fingerprint(2));
  }

  @Test
  void anUnratedCopyDoesNotHideARating() {
    Corpus corpus =
        Corpus.of(List.of(Review.of("Good"), Review.rated("Good", 5), Review.of("good")));
    assertThat(corpus.summary().positive()).isEqualTo(1);
    assertThat(corpus.summary().duplicates()).isEqualTo(1);
  }

  @Test
  void idsAndBlocksDependOnTheReviewsAlone() throws IOException {
    List<Review> reviews = Corpora.random(8_000);
    String json =
        reviews.stream()
            .map(r -> "{\"text\":\"" + r.text() + "\",\"stars\":" + r.rating().getAsDouble() + "}")
            .collect(Collectors.joining("\r\n"));
    try (Corpus one = Corpus.from(reviews.stream()).threads(1).read();
        Corpus many = Corpora.from(json).threads(5).memoryBudget(600_000).read()) {
      assertThat(many.reviews().toList()).isEqualTo(reviews);
      assertThat(many.summary())
          .usingRecursiveComparison()
          .ignoringFields("textFields", "ratingFields")
          .isEqualTo(one.summary());
      assertThat(Internals.encoded(many).blockCount())
          .isEqualTo(Internals.encoded(one).blockCount())
          .isGreaterThan(3);
      for (int index = 0; index < Internals.encoded(one).blockCount(); index++) {
        assertThat(describe(Internals.encoded(many).block(index)))
            .isEqualTo(describe(Internals.encoded(one).block(index)));
      }
      assertThat(Corpora.tokens(many)).isEqualTo(reviews.stream().map(Review::text).toList());
    }
  }

  private static List<Object> describe(Block block) {
    List<Object> parts = new ArrayList<>(List.of(Arrays.hashCode(block.tokens())));
    for (int i = 0; i < block.size(); i++) {
      parts.addAll(List.of(block.end(i), block.label(i), block.duplicate(i), block.fingerprint(i)));
    }
    return parts;
  }

  @Test
  void aStreamIsPulledOnTheCallingThreadAndClosed() throws IOException {
    Set<Thread> threads = new HashSet<>();
    AtomicBoolean closed = new AtomicBoolean();
    List<Progress> progress = new ArrayList<>();
    Stream<Review> cursor =
        Corpora.random(20_000).stream()
            .peek(review -> threads.add(Thread.currentThread()))
            .onClose(() -> closed.set(true));
    assertThat(Corpus.from(cursor).threads(3).progress(progress::add).read().size())
        .isEqualTo(20_000);
    assertThat(threads).containsExactly(Thread.currentThread());
    assertThat(closed).isTrue();
    assertThat(progress).hasSizeGreaterThan(2).endsWith(new Progress("reading", 20_000, 20_000));
  }

  @Test
  void theLanguageIsToldFromTheTextUnlessSet() throws IOException {
    String german = "Das Zimmer war nicht sauber und das Personal ist auch nicht freundlich";
    assertThat(Corpora.from(german).read().rules().language()).isEqualTo(Locale.GERMAN);
    assertThat(Corpora.from(german).language(Locale.FRENCH).read().rules().language())
        .isEqualTo(Locale.FRENCH);
  }

  @Test
  void missingRatingsPointToTheOption() throws IOException {
    Corpus corpus = Corpora.from("text,Urteil\nGut,5\n").read();
    assertThatThrownBy(corpus::requireLabels).hasMessageContainingAll("Urteil", "ratingField");
  }

  @Test
  void anEmptyListIsAnEmptyCorpus() {
    Corpus empty = Corpus.of(List.of());
    assertThat(empty.reviews()).isEmpty();
    assertThatThrownBy(empty::requireLabels).hasMessageContaining("no reviews");
  }

  @Test
  void badSettingsAreNamed() {
    CorpusBuilder builder = Corpora.from("");
    assertThatThrownBy(() -> builder.ratingScale(5, 5)).hasMessageContaining("ratingScale");
    assertThatThrownBy(() -> builder.threads(0)).hasMessageContaining("threads");
    assertThatThrownBy(() -> builder.ratingField("r").ignoreRatings().read())
        .hasMessageContainingAll("ratingField", "ignoreRatings");
    assertThatThrownBy(() -> Review.rated("x", Double.NaN)).hasMessageContaining("NaN");
  }

  @Test
  void aReviewDoesNotPrintItsText() {
    assertThat(Review.rated("Call me", 2)).hasToString("Review[7 characters, rated 2.0]");
  }
}
