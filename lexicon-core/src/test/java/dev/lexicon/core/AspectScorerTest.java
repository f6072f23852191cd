package dev.lexicon.core;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.core.aspect.Mention;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.text.TextRules;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sentences are model-written. */
class AspectScorerTest {
  private static final Aspects HOTEL =
      Aspects.builder()
          .aspect("room", "room", "bed", "shower")
          .pair("soup bowl", "small", -0.3)
          .aspect("service", "staff", "wait", "bill")
          .aspect("food", "breakfast", "soup", "beer", "portions", "lunch portions", "dinner")
          .aspect("food", "happy hour", "table")
          .aspect("battery", "battery", "battery life")
          .aspect("value", "price", "overpriced")
          .impliedBy("service", "rude", "friendly", "waited")
          .pair("wait", "long", -0.5)
          .pair("table", "long", 0.3)
          .pair("battery life", "long", 0.5)
          .pair("battery life", "longer", 0.5)
          .pair("beer", "cold", 0.4)
          .pair("soup", "cold", -0.5)
          .pair("portions", "small", -0.5)
          .pair("bed", "firm", 0)
          .pair("*", "firm", 0.4)
          .build();

  private static final AspectScorer SCORER = AspectScorer.of(Lexicons.english(), HOTEL);

  private static final Map<Label, String> SIGNS =
      Map.of(Label.POSITIVE, "+", Label.NEGATIVE, "-", Label.NEUTRAL, "0");

  private static String read(AspectScorer scorer, String text) {
    return scorer.mentions(text).stream()
        .map(m -> m.aspect() + ":" + m.term() + SIGNS.get(m.sentiment().label()))
        .collect(joining(", "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          The room was clean and the staff were rude | room:room+, service:staff-
          Rude staff, lovely room | service:staff-, room:room+
          The bed and the shower were awful | room:bed-, room:shower-
          Great breakfast but the room was on the third floor | food:breakfast+, room:room0
          The room was not clean | room:room-
          The room was noisy but wonderful | room:room+
          We took a room. The breakfast was awful. | room:room0, food:breakfast-
          We had the soup. It was delicious. | food:soup+
          We had the soup. It rained, which was awful. | food:soup0
          The battery life is long | battery:battery life+
          The battery life is not very long | battery:battery life-
          I wish the battery life were longer | battery:battery life-
          A long wait | service:wait-
          The wait was too long | service:wait-
          The wait for a table was long, sadly | service:wait-, food:table-
          We had the beer for a long time | food:beer0
          The beer was cold and the soup was cold | food:beer+, food:soup-
          The lunch portions were small | food:lunch portions-
          The shower is firm. The bed is firm. | room:shower+, room:bed0
          They were so rude | service:rude-
          They were not friendly | service:[not] friendly-
          The soup was overpriced | food:soup-, value:overpriced-
          We came for happy hour | food:happy hour0
          I liked the Breakfast | food:breakfast+
          Bill was great | ""
          Decent staff and horrible breakfast | service:staff+, food:breakfast-
          Decent soup horrible staff | food:soup+, service:staff-
          The room was decent and the staff were horrible | room:room+, service:staff-
          The soup was great and the staff was not. | food:soup+, service:staff-
          Battery life: long | battery:battery life+
          It is vegan friendly | ""
          The soup bowl was great | food:soup bowl+
          Then waited there | service:waited0
          Good that we wait | ""
          I told you battery life is awful | battery:battery life-
          The soup is great but the staff is not | food:soup+, service:staff-
          The soup was not great and the staff was not | food:soup-, service:staff-
          The wait doesn't bother me | service:wait+
          Overpriced. | value:overpriced-
          """)
  void givesEachThingItsOwnOpinion(String text, String expected) {
    assertThat(read(SCORER, text)).isEqualTo(expected);
  }

  @Test
  void aMentionShowsItsPlaceAndItsOpinions() {
    String text = "<b>Battery  Life</b> isn't long &amp; that's sad";
    Mention mention = SCORER.mentions(text).get(0);
    assertThat(text.substring(mention.start(), mention.end())).isEqualTo("Battery  Life");
    Match first = mention.opinions().get(0);
    assertThat(text.substring(first.start(), first.end()))
        .isEqualTo(first.term())
        .isEqualTo("long");
    assertThat(first.negated()).isTrue();
    assertThat(first.contribution()).isNegative();
  }

  @Test
  void aVerbCountsWhereItIsPartOfAComplaint() {
    AspectScorer scorer =
        AspectScorer.of(
            Lexicon.of(Map.of("won't charge", -0.7)),
            Aspects.builder().aspect("power", "charge").build());
    assertThat(read(scorer, "It won't charge. We charge it daily.")).isEqualTo("power:charge-");
  }

  @Test
  void anySpanCanBeATarget() {
    String text = "The gazpacho was superb but the décor is hideous.";
    assertThat(SCORER.scoreTarget(text, 4, 12).label()).isEqualTo(Label.POSITIVE);
    assertThat(SCORER.scoreTarget(text, 33, 35).label()).isEqualTo(Label.NEGATIVE);
    assertThat(SCORER.scoreTarget(text, 48, 49).label()).isEqualTo(Label.NO_EVIDENCE);
    assertThat(SCORER.scoreTarget(text, 6, 6).label()).isEqualTo(Label.NO_EVIDENCE);
    assertThatThrownBy(() -> SCORER.scoreTarget(text, 4, 50))
        .isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void undampedCuesCountAsOpinions() {
    Lexicon cuesOnly =
        Lexicon.builder()
            .formula(Formula.fitted())
            .put(Entry.cue("lumpy", -0.4, 0))
            .put(Entry.cue("tuesday", 0.02, 0))
            .build();
    AspectScorer scorer = AspectScorer.of(cuesOnly, HOTEL);
    assertThat(read(scorer, "The bed was lumpy. The room on tuesday."))
        .isEqualTo("room:bed-, room:room0");
  }

  @Test
  void listedAspectsTakeTheLexiconsLanguageButAFileKeepsItsOwn() throws IOException {
    Lexicon french =
        Lexicon.builder()
            .rules(TextRules.of(Locale.FRENCH))
            .put("sale", -0.7)
            .put("parfait", 0.9)
            .build();
    Aspects listed = Aspects.builder().aspect("hôtel", "chambre", "accueil").build();
    assertThat(
            read(AspectScorer.of(french, listed), "L'accueil est parfait mais la chambre est sale"))
        .isEqualTo("hôtel:accueil+, hôtel:chambre-");
    Aspects file =
        Aspects.read(
            new ByteArrayInputStream(
                "#language,fr\naspect,term\nlit,lit\n".getBytes(StandardCharsets.UTF_8)));
    assertThatThrownBy(() -> AspectScorer.of(Lexicon.of(Map.of()), file))
        .hasMessageContainingAll("\"fr\"", "\"en\"");
  }

  @Test
  void aSentenceWithoutEndGivesEachMentionFewOpinions() {
    List<Mention> mentions = SCORER.mentions("great room awful bed ".repeat(50_000));
    assertThat(mentions).hasSize(100_000).allMatch(mention -> mention.opinions().size() <= 16);
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(
            "the room bed wait battery life long cold beer Bill rude not very too but and it was , . ? great awful for overpriced <br> 😡"
                .split(" ", -1))
        .list()
        .ofMaxSize(30)
        .map(words -> String.join(" ", words));
  }

  @Property(tries = 500, seed = "12")
  void mentionsAreOrderedAndTheirOpinionsExplainThem(@ForAll("texts") String text) {
    List<Mention> mentions = SCORER.mentions(text);
    assertThat(mentions).map(Mention::start).isSorted();
    for (Mention mention : mentions) {
      double sum = mention.opinions().stream().mapToDouble(Match::contribution).sum();
      assertThat(mention.sentiment().value()).isCloseTo(Math.tanh(sum / 2), within(1e-12));
      assertThat(mention.sentiment().label()).isNotEqualTo(Label.NO_EVIDENCE);
      if (HOTEL.aspectOf(mention.term()).isPresent()) {
        assertThat(SCORER.scoreTarget(text, mention.start(), mention.end()))
            .isEqualTo(mention.sentiment());
      }
    }
  }
}
