package dev.lexicon.embeddings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.job.Progress;
import dev.lexicon.core.job.ProgressListener;
import dev.lexicon.embeddings.internal.kernel.Kernel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every trainer promises, on both kernels. */
@ParameterizedClass
@MethodSource("methodsAndKernels")
class TrainingTest {
  private static final Corpus TOPICS = Samples.corpus(Samples.topicTexts(1000));

  enum Method {
    NEGATIVE_SAMPLING,
    HIERARCHICAL_SOFTMAX,
    GLOVE
  }

  private final Method method;
  private final Kernel kernel;
  private int dimensions = 19;
  private int threads = 2;
  private int minReviews = 3;
  private double rateFactor = 1;
  private long seed = 1;
  private ProgressListener listener = ProgressListener.NONE;

  TrainingTest(Method method, Kernel kernel) {
    this.method = method;
    this.kernel = kernel;
  }

  static Stream<Arguments> methodsAndKernels() {
    return Stream.of(Method.values())
        .flatMap(
            method ->
                Stream.of(Kernel.PLAIN, Kernel.best())
                    .distinct()
                    .map(kernel -> Arguments.of(method, kernel)));
  }

  private WordVectors train(Corpus corpus) {
    if (method == Method.GLOVE) {
      return GloVe.builder()
          .kernel(kernel)
          .dimensions(dimensions)
          .epochs(6)
          .minReviews(minReviews)
          .learningRate(0.2 * rateFactor)
          .seed(seed)
          .threads(threads)
          .progress(listener)
          .build()
          .train(corpus);
    }
    return SkipGram.builder()
        .hierarchicalSoftmax(method == Method.HIERARCHICAL_SOFTMAX)
        .copies(4)
        .sample(0)
        .threads(threads)
        .seed(seed)
        .progress(listener)
        .kernel(kernel)
        .minReviews(minReviews)
        .dimensions(dimensions)
        .learningRate(0.025 * rateFactor)
        .epochs(3)
        .build()
        .train(corpus);
  }

  @Test
  void findsTheTopicsAndReportsAFallingLoss() {
    List<Progress> heard = new ArrayList<>();
    listener = heard::add;
    WordVectors vectors = train(TOPICS);

    assertThat(Samples.topicPurity(vectors)).isGreaterThan(0.95);
    assertThat(vectors.dimensions()).isEqualTo(19);
    assertThat(vectors.provenance()).containsEntry("kernel", kernel.label());
    List<Double> losses = heard.stream().flatMap(p -> p.loss().stream().boxed()).toList();
    assertThat(losses).hasSize(Integer.parseInt(vectors.provenance().get("epochs")));
    assertThat(losses.get(losses.size() - 1)).isPositive().isLessThan(losses.get(0));
    assertThat(heard)
        .filteredOn(p -> p.stage().equals("training"))
        .last()
        .matches(p -> p.done() == p.total());
  }

  @Test
  void theSeedAloneDecidesTheBytes() {
    byte[] first = Samples.bytes(train(TOPICS));
    for (int count : new int[] {1, 8, 32}) {
      threads = count;
      assertThat(Samples.bytes(train(TOPICS))).isEqualTo(first);
    }
    seed = 2;
    assertThat(Samples.bytes(train(TOPICS))).isNotEqualTo(first);
  }

  @Test
  void learnsFromTheEndOfALongLine() {
    minReviews = 1;
    String filler = "soup bread wine ".repeat(5_000);
    Corpus line = Samples.corpus(List.of(filler + String.join(" ", Samples.topicTexts(1000))));
    assertThat(Samples.topicPurity(train(line))).isGreaterThan(0.9);
  }

  @Test
  void personalDetailsAndOnePersonsWordsGetNoVector() {
    List<String> texts = new ArrayList<>(Samples.topicTexts(100));
    texts.replaceAll(
        text ->
            text
                + " mail jo@example.com or @joanna or call 5551234567 or see https://example.com/jo");
    for (int copy = 0; copy < 5; copy++) {
      texts.add("ask for zebulon zebulon zebulon zebulon zebulon");
    }
    assertThat(train(Samples.corpus(texts)).words())
        .contains("mail", "call")
        .doesNotContain("jo")
        .noneMatch(word -> word.matches(".*(example|@|555|zebulon).*"));
  }

  @Test
  void anInterruptEndsTheJobAndItsThreads() {
    listener = progress -> Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> train(TOPICS)).isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("lexicon-"));
  }

  @Test
  void aListenersExceptionReachesTheCaller() {
    RuntimeException failure = new ArithmeticException();
    listener =
        progress -> {
          throw failure;
        };
    assertThatThrownBy(() -> train(TOPICS)).isSameAs(failure);
  }

  @ParameterizedTest
  @ValueSource(doubles = {300, 1e30})
  void divergenceNamesTheLearningRate(double factor) {
    rateFactor = factor;
    assertThatThrownBy(() -> train(TOPICS))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("learningRate");
  }

  @Test
  void anEmptyVocabularyNamesTheSettings() {
    assertThatThrownBy(() -> train(Samples.corpus(List.of("too few words"))))
        .hasMessageContainingAll("vocabulary is empty", "minCount", "minReviews");
  }

  @Test
  void wordsThatNeverMeetAreAnError() {
    List<String> texts =
        IntStream.range(0, 20).mapToObj(i -> "fine " + Samples.word(0, i)).toList();
    assertThatThrownBy(() -> train(Samples.corpus(texts)))
        .hasMessageContaining("no co-occurrences");
  }

  @Test
  void oneWordAndOneDimensionAreEnough() {
    dimensions = 1;
    minReviews = 1;
    assertThat(train(Samples.corpus(List.of("ha ".repeat(9)))).vector("ha")).hasSize(1);
  }
}
