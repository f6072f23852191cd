package dev.lexicon.core.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class NeutralBandTest {
  private final Lexicon lexicon =
      Lexicon.of(Map.of("superb", 0.9, "okay", 0.3, "meh", -0.2, "awful", -0.9));
  private final List<Review> texts = new ArrayList<>();

  @Test
  void putsTheBandMidwayBetweenNeutralAndPolarTexts() {
    add(10, Review.rated("superb", 5));
    add(10, Review.rated("awful", 1));
    add(5, Review.rated("okay", 3));
    add(5, Review.rated("meh", 3));
    add(50, Review.of("okay"));

    NeutralBand band = calibrate();

    Scorer scorer = Scorer.of(band.lexicon());
    double middle = (scorer.score("okay").value() + scorer.score("superb").value()) / 2;
    assertThat(band.width()).isCloseTo(middle, within(2e-4));
    assertThat(band.macroF1()).isEqualTo(1);
    assertThat(band.macroF1Before()).isCloseTo((0.8 + 0 + 0.8) / 3, within(1e-9));
    assertThat(scorer.score("okay").label()).isEqualTo(Label.NEUTRAL);
    assertThat(band.lexicon().entries()).isEqualTo(lexicon.entries());
  }

  @Test
  void staysNarrowWhenWeakScoresAreMostlyPolar() {
    add(20, Review.labelled("okay", Label.POSITIVE));
    add(20, Review.labelled("meh", Label.NEGATIVE));
    add(2, Review.labelled("okay", Label.NEUTRAL));
    add(10, Review.labelled("a lamp", Label.NEUTRAL));

    assertThat(Scorer.of(calibrate().lexicon()).score("meh").label()).isEqualTo(Label.NEGATIVE);
  }

  @Test
  void tellsApartTheSmallScoresOfADampedLexicon() {
    Lexicon damped =
        Lexicon.builder()
            .formula(new Formula(Formula.Kind.LISTED, 10, -0.5, 0.05, -0.8, 100, 6, 5))
            .put(Entry.cue("invoice", -0.1, 0))
            .put(Entry.cue("refund", -0.4, 0))
            .put("okay", 0.1)
            .build();
    add(10, Review.labelled("invoice", Label.NEUTRAL));
    add(10, Review.labelled("refund", Label.NEGATIVE));
    add(10, Review.labelled("okay", Label.POSITIVE));

    try (Corpus corpus = Corpus.of(texts)) {
      NeutralBand band = NeutralBand.calibrate(damped, corpus);

      assertThat(band.width()).isLessThan(0.005);
      assertThat(band.macroF1()).isEqualTo(1);
      assertThat(Scorer.of(band.lexicon()).score("refund").label()).isEqualTo(Label.NEGATIVE);
    }
  }

  @Test
  void refusesTextsWithTooFewNeutralOnes() {
    add(30, Review.rated("superb", 5));
    add(2, Review.rated("okay", 3));

    assertThatIllegalArgumentException()
        .isThrownBy(this::calibrate)
        .withMessageContaining("got 2 and 30");
  }

  private void add(int times, Review review) {
    texts.addAll(Collections.nCopies(times, review));
  }

  private NeutralBand calibrate() {
    try (Corpus corpus = Corpus.of(texts)) {
      return NeutralBand.calibrate(lexicon, corpus);
    }
  }
}
