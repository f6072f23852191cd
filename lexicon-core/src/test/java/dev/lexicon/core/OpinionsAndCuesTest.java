package dev.lexicon.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** How the two kinds of row make up a score and its explanation. */
class OpinionsAndCuesTest {
  private static final Lexicon LEXICON =
      Lexicon.builder()
          .formula(new Formula(Formula.Kind.LISTED, 10, -0.5, 0.05, -0.8, 100, 6, 5))
          .put("good", 0.6)
          .put("rude", -0.7)
          .put("too", -0.4)
          .put("fell apart", -0.8)
          .put("good riddance", -0.5)
          .put("[not] again", -0.6)
          .put("😡", -0.9)
          .put(Entry.cue("manager", -0.2, 0.1))
          .put(Entry.cue("the manager", -0.1, 0))
          .put(Entry.cue("fell", -0.3, 0))
          .put(Entry.cue("very", 0.3, 0))
          .put(Entry.cue("was good", 0.3, 0))
          .put(Entry.cue("soup", 0.1, -0.2))
          .build();
  private static final Scorer SCORER = Scorer.of(LEXICON);

  @Test
  void followsTheDocumentedFormula() {
    double opinions = 10 * (-0.8 * 0.6 + -0.5 * -0.7 - 0.8);
    double cues = 10 * (0.1 / 2 + -0.5 * -0.2);
    double held = 5 * (0.8 * 0.6 + 0.5 * 0.7 + 0.8) + 10 * (-0.2 + 0.1) / Math.sqrt(5 + 10);
    double s = 1 / (1 + 6 * Math.exp(-held));
    double sum = opinions / Math.sqrt(5 + 10) + s * cues / Math.sqrt(5 + 100);
    assertThat(SCORER.score("Soup but not good. Not rude. No manager. It fell apart").value())
        .isCloseTo(s * Math.tanh(sum / 2), within(1e-6));
  }

  @Test
  void cuesAloneAreDampedIntoTheNeutralBand() {
    double s = 1 / (1 + 6 * Math.exp(-10 * 0.1 / Math.sqrt(2 + 10)));
    Sentiment sentiment = SCORER.score("Ask the manager");
    assertThat(sentiment.value())
        .isCloseTo(s * Math.tanh(s * 10 * -0.3 / Math.sqrt(2 + 100) / 2), within(1e-6));
    assertThat(sentiment.label()).isEqualTo(Label.NEUTRAL);
    Lexicon undamped = LEXICON.toBuilder().formula(LEXICON.formula().withDamping(0, 0)).build();
    assertThat(Scorer.of(undamped).score("Ask the manager").label()).isEqualTo(Label.NEGATIVE);
  }

  @Test
  void cuesMatchOnlyWhatOpinionsAndModifiersLeave() {
    Explanation explanation = SCORER.explain("The manager was good, very rude. It fell apart");
    assertThat(explanation.matches())
        .map(Match::term)
        .containsExactly("the manager", "manager", "good", "rude", "fell apart");
    assertThat(explanation.opinions())
        .map(Match::term)
        .containsExactly("good", "rude", "fell apart");
  }

  @Test
  void aPinChangesOneRowAndIsComposedLikeAnyOpinion() {
    Lexicon pinned = LEXICON.with(Corrections.none().pin("manager", 0.6));
    assertThat(pinned.entries())
        .hasSize(LEXICON.size())
        .filteredOn(entry -> !LEXICON.entries().contains(entry))
        .containsExactly(Entry.of("manager", 0.6).withPinned(true));
    for (String lead : List.of("the ", "very ", "not ", "I wish ")) {
      assertThat(Scorer.of(pinned).score(lead + "manager").value())
          .as(lead)
          .isEqualTo(SCORER.score(lead + "good").value());
    }
  }

  @Test
  void aRemovalTakesTheCuesThatContainItsTermButNoOpinion() {
    Lexicon corrected = LEXICON.with(Corrections.none().remove("good"));
    assertThat(LEXICON.entries())
        .filteredOn(entry -> !corrected.entries().contains(entry))
        .map(Entry::term)
        .containsExactly("good", "was good");
  }

  @Provide
  Arbitrary<String> texts() {
    String pieces =
        "good|rude|too|fell|apart|riddance|again|the|manager|was|soup|very|a bit|not|no|never|so"
            + "|nor|or|and|but|if|wish|now|zero|far from|free|happy hour|yes|do|n't|t|?|.|,|\n|\n\n"
            + "|\n>|\\n|\nThanks\n|<br>|&amp;|:rage:|★★|#GoodSoup";
    return Arbitraries.of(pieces.split("\\|", -1))
        .list()
        .ofMaxSize(25)
        .map(words -> String.join(" ", words));
  }

  @Property(seed = "11", tries = 2000)
  void anExplanationAddsUpToTheScore(@ForAll("texts") String text) {
    for (Scorer scorer : List.of(SCORER, Scorer.of(Lexicons.english()))) {
      Explanation explanation = scorer.explain(text);
      double opinions = explanation.opinions().stream().mapToDouble(Match::contribution).sum();
      assertThat(explanation.sentiment()).isEqualTo(scorer.score(text));
      assertThat(Math.tanh((opinions + explanation.cueContribution()) / 2))
          .isCloseTo(explanation.value(), within(1e-9));
      assertThat(explanation.sentiment().coverage()).isBetween(0.0, 1.0);
    }
  }

  @Property(seed = "12", tries = 2000)
  void opinionsAreInOrderAndOverlapNothing(@ForAll("texts") String text) {
    int end = 0;
    int opinionEnd = 0;
    for (Match match : SCORER.explain(text).matches()) {
      boolean opinion = match.kind() == Entry.Kind.OPINION;
      assertThat(match.start()).isBetween(opinion ? end : opinionEnd, match.end() - 1);
      end = Math.max(end, match.end());
      opinionEnd = opinion ? end : opinionEnd;
    }
    assertThat(end).isLessThanOrEqualTo(text.length());
  }

  @Property(seed = "13", tries = 1000)
  void anEarlierTextLeavesNoTrace(@ForAll("texts") String earlier, @ForAll("texts") String text) {
    Scorer used = Scorer.of(LEXICON);
    used.explain(earlier);
    assertThat(used.explain(text)).isEqualTo(Scorer.of(LEXICON).explain(text));
  }
}
