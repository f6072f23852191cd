package dev.lexicon.adapt.internal.induction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.adapt.internal.induction.VectorPolarity.PolarWord;
import dev.lexicon.adapt.internal.ratings.Settings;
import dev.lexicon.adapt.internal.seeds.Seeds;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.term.TermPolicy;
import dev.lexicon.core.job.ProgressListener;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordSignsTest {
  private static VectorPolarity vectors(Map<String, Double> polarities) {
    return new VectorPolarity(
        polarities.entrySet().stream()
            .map(e -> new PolarWord(e.getKey(), e.getValue(), 50))
            .toList());
  }

  @Test
  void vectorsTurnAndAddWordsButYieldToThePriorAndToCorrections() {
    Lexicon fitted =
        Lexicon.builder()
            .put(Entry.cue("worried", 0.3, 0))
            .put(Entry.cue("wicked", 0.3, 0))
            .put(Entry.cue("tasty", 0.6, 0))
            .put(Entry.cue("poor", 0.1, 0))
            .put("killer", 0.3)
            .build()
            .with(Corrections.none().pin("sick", 0.5).remove("cheap"));
    VectorPolarity vectors =
        vectors(
            Map.of(
                "worried", -0.3, "wicked", -0.3, "tasty", -0.01, "sick", -0.3, "cheap", -0.3,
                "superb", 0.4, "decent", 0.2, "killer", -0.3));
    Settings settings =
        new Settings(
            Lexicon.of(Map.of("wicked", 0.5)),
            Corrections.none(),
            7,
            7,
            3,
            1,
            ProgressListener.NONE,
            null,
            null);

    Lexicon mended =
        WordSigns.mend(
            fitted,
            new Seeds(List.of(), List.of("poor")),
            vectors,
            settings,
            new TermPolicy(fitted.rules()));

    assertThat(mended.entries().stream().filter(e -> e.polarity() > 0).map(Entry::term))
        .containsExactly("killer", "sick", "superb", "tasty", "wicked");
    assertThat(mended.entries().stream().filter(e -> e.polarity() < 0).map(Entry::term))
        .containsExactly("poor", "worried");
    assertThat(mended.opinions()).map(Entry::term).containsExactly("killer", "poor", "sick");
  }

  @Test
  void aFaintWordFollowsWhatAndJoinsItTo() throws IOException {
    Stream<Review> reviews =
        Stream.of(
                "Superb and accurate",
                "Accurate and superb",
                "Not dreadful and accurate",
                "Dreadful and")
            .map(Review::of);
    VectorPolarity vectors = vectors(Map.of("superb", 0.4, "dreadful", -0.4, "accurate", -0.1));
    try (Corpus corpus = Corpus.from(reviews).language(Locale.ENGLISH).read();
        Workers workers = new Workers(1)) {
      assertThat(Conjunctions.refine(vectors, corpus, workers).words())
          .filteredOn(word -> word.polarity() > 0)
          .extracting(PolarWord::term)
          .containsExactlyInAnyOrder("superb", "accurate");
    }
  }
}
