package dev.lexicon.adapt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Named.named;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Learner;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Review;
import dev.lexicon.core.job.JobBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What all learners have in common. */
class LearnersTest {
  private static final List<Review> REVIEWS =
      InventedReviews.of(600, 0.5, "excellent", "terrible", 1);
  private static final Corpus CORPUS = in(Locale.ENGLISH);

  private static Corpus in(Locale language) {
    try {
      return Corpus.from(REVIEWS.stream()).language(language).read();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Builds a learner, once its job settings have been set. */
  interface Factory {
    Learner build(Consumer<JobBuilder<?>> settings);
  }

  private static <B extends JobBuilder<?>> Learner build(
      B builder, Consumer<JobBuilder<?>> settings, Function<B, Learner> build) {
    settings.accept(builder);
    return build.apply(builder);
  }

  static Stream<Named<Factory>> needingRatings() {
    return Stream.of(
        named("Adaptation", job -> build(Adaptation.builder(), job, b -> b.build())),
        named("SedLex", job -> build(SedLex.builder(), job, b -> b.epochs(20).build())),
        named("Baseline", job -> build(Baseline.builder(), job, b -> b.build())),
        named(
            "Pmi, ratings",
            job -> build(Pmi.builder(), job, b -> b.variant(Pmi.Variant.RATINGS).build())));
  }

  static Stream<Named<Factory>> all() {
    return Stream.concat(
        needingRatings(),
        Stream.of(
            named("Induction", job -> build(Induction.builder(), job, b -> b.build())),
            named("Pmi, window", job -> build(Pmi.builder(), job, b -> b.build()))));
  }

  @ParameterizedTest
  @MethodSource("all")
  void recordsHowTheLexiconWasMade(Factory factory) {
    assertThat(factory.build(job -> job.seed(7)).learn(CORPUS).provenance())
        .containsKeys("method", "reviews", "prior")
        .containsEntry("min-reviews", "3")
        .containsEntry("seed", "7");
  }

  @ParameterizedTest
  @MethodSource("all")
  void anExecutorLendsEveryThreadAndChangesNoResult(Factory factory) throws Exception {
    Lexicon alone = factory.build(job -> job.threads(1)).learn(CORPUS);
    Set<String> threads = ConcurrentHashMap.newKeySet();
    for (int size : new int[] {1, 3}) { // The job itself fills the smaller pool.
      ExecutorService pool = Executors.newFixedThreadPool(size);
      try {
        Learner learner =
            factory.build(
                job -> {
                  job.threads(4);
                  job.executor(pool);
                  job.progress(
                      step ->
                          Thread.getAllStackTraces()
                              .keySet()
                              .forEach(t -> threads.add(t.getName())));
                });
        assertThat(pool.submit(() -> learner.learn(CORPUS)).get(5, TimeUnit.MINUTES))
            .isEqualTo(alone);
        assertThat(pool.isShutdown()).isFalse();
      } finally {
        pool.shutdownNow();
      }
    }
    assertThat(threads).isNotEmpty().noneMatch(name -> name.startsWith("lexicon-worker"));
  }

  @ParameterizedTest
  @MethodSource("needingRatings")
  void oneClassIsRefusedAlike(Factory factory) {
    Corpus praise = Corpus.of(List.of(Review.rated("Good", 5), Review.rated("So so", 3)));
    assertThatIllegalStateException()
        .isThrownBy(() -> factory.build(job -> {}).learn(praise))
        .withMessageContaining("1 positive and 0 negative");
  }

  @Test
  void theDefaultPriorIsThatOfTheLanguage() {
    List<Learner> learners =
        List.of(
            Adaptation.builder().build(),
            Induction.builder().positive("excellent").negative("terrible").build(),
            SedLex.builder().epochs(20).build());
    try (Corpus finnish = in(Locale.forLanguageTag("fi"))) {
      for (Learner learner : learners) {
        assertThat(learner.learn(CORPUS).provenance())
            .containsEntry("prior-fingerprint", Lexicons.english().fingerprint());
        Lexicon fresh = learner.learn(finnish);
        assertThat(fresh.provenance())
            .containsEntry("prior", "0 entries")
            .doesNotContainKey("prior-fingerprint");
        assertThat(fresh.polarity(InventedReviews.PRAISE.get(0)).orElseThrow()).isPositive();
        assertThat(fresh.polarity(InventedReviews.BLAME.get(0)).orElseThrow()).isNegative();
      }
    }
  }

  @Test
  void inductionsFilterBarsSeedsPriorTermsAndLearnedWords() {
    Set<String> barred = Set.of("excellent", "awful", InventedReviews.PRAISE.get(0));
    Lexicon open = Induction.builder().build().induce(CORPUS);
    Lexicon filtered =
        Induction.builder().termFilter(term -> !barred.contains(term)).build().induce(CORPUS);
    assertThat(barred)
        .allMatch(term -> open.polarity(term).isPresent())
        .noneMatch(term -> filtered.polarity(term).isPresent());
    assertThat(filtered.polarity(InventedReviews.PRAISE.get(1)).orElseThrow()).isPositive();
  }
}
