package dev.lexicon.adapt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Review;
import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.core.text.TextRules;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The reviews are generated from model-written phrases. */
class AspectDiscoveryTest {
  /** Terms; then praise; then complaints; then what else is said beside them. */
  private static final List<String> TOPICS =
      List.of(
          "soup,salad,bread|delicious,tasty|bland,stale|we ate it with a spoon",
          "staff,waiter,manager|friendly,helpful|rude,unhelpful|they spoke to us at length",
          "sofa,chair,mattress|comfortable,cozy|uncomfortable,lumpy|we sat and slept on it",
          "battery life,cable|long,durable,reliable|short,unreliable,faulty|we plugged it in overnight",
          "queue,checkout line|short,orderly,quick|long,tedious,chaotic|we stood and shuffled along");

  private static final Corpus REVIEWS = reviews();
  private static final Aspects FOUND = discover(AspectDiscovery.builder().maxAspects(5));

  private static Corpus reviews() {
    Random random = new Random(1);
    List<Review> reviews = new ArrayList<>();
    for (int i = 0; i < 1500; i++) {
      String[] topic = TOPICS.get(random.nextInt(TOPICS.size())).split("\\|", -1);
      boolean good = random.nextInt(3) > 0;
      String said = pick(topic[good ? 1 : 2], random);
      String person =
          pick(
                  "Then Zorblat was,My friend was,The problem was,The lovely Quenneth was,This Yevgrin was,The lovely jolbanda was",
                  random)
              + (good ? " great." : " terrible.");
      reviews.add(
          Review.rated(
              "The "
                  + pick(topic[0], random)
                  + " was very "
                  + said
                  + ", "
                  + topic[3]
                  + ". "
                  + person
                  + " Visit "
                  + i,
              good ? 5 : 1));
    }
    return Corpus.of(reviews);
  }

  private static String pick(String words, Random random) {
    String[] all = words.split(",", -1);
    return all[random.nextInt(all.length)];
  }

  private static Aspects discover(AspectDiscovery.Builder builder) {
    return builder.build().discover(REVIEWS, Lexicons.english());
  }

  private static List<String> groupOf(Aspects aspects, String term) {
    return aspects.terms(aspects.aspectOf(term).orElseThrow());
  }

  @Test
  void groupsWordsAndCompoundsAndLeavesPeopleOut() {
    assertThat(FOUND.names()).hasSize(5);
    for (String topic : TOPICS) {
      String[] terms = topic.substring(0, topic.indexOf('|')).split(",", -1);
      assertThat(groupOf(FOUND, terms[0])).containsExactlyInAnyOrder(terms);
    }
    assertThat(FOUND.impliedBy(FOUND.aspectOf("staff").orElseThrow()))
        .contains("rude")
        .doesNotContain("terrible");
  }

  @ParameterizedTest
  @CsvSource({
    "battery life, long, POSITIVE",
    "battery life, short, NEGATIVE",
    "queue, long, NEGATIVE",
    "queue, short, POSITIVE"
  })
  void learnsWhatAWordSaysOfEachTerm(String term, String word, Label expected) {
    AspectScorer scorer = AspectScorer.of(Lexicons.english(), FOUND);
    assertThat(scorer.mentions("A " + word + " " + term).get(0).sentiment().label())
        .isEqualTo(expected);
  }

  @Test
  void theThreadsChangeNothing() {
    assertThat(discover(AspectDiscovery.builder().maxAspects(5).threads(1)))
        .isEqualTo(discover(AspectDiscovery.builder().maxAspects(5).threads(3)));
  }

  @Test
  void growsOnlyTheNamedAspects() {
    Aspects named =
        discover(
            AspectDiscovery.builder()
                .aspect("Meals", "Soup")
                .aspect("sofa")
                .aspect("pool", "sauna"));
    assertThat(named.names()).containsExactlyInAnyOrder("Meals", "sofa", "pool");
    assertThat(named.terms("Meals")).containsExactlyInAnyOrder("soup", "salad", "bread");
    assertThat(named.terms("sofa")).containsExactlyInAnyOrder("sofa", "chair", "mattress");
    assertThat(named.terms("pool")).containsExactly("sauna");
  }

  @Test
  void aSeedThatIsAnOpinionImpliesItsAspect() {
    Aspects named = discover(AspectDiscovery.builder().aspect("cleanliness", "dirty"));
    assertThat(named.terms("cleanliness")).isEmpty();
    assertThat(named.impliedBy("cleanliness")).containsExactly("dirty");
  }

  @Test
  void handEditsSurviveTheNextDiscovery(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("aspects.tsv");
    FOUND.write(file);
    Files.writeString(
        file,
        Files.readString(file)
            .replaceAll("(?m)^(soup|salad|bread)\t", "Kitchen\t")
            .replaceAll("(?m)^(queue|checkout line|staff|waiter|manager)\t", "Service\t")
            .replaceAll("(?m)^\\w+\tchair\t", "# Chairs are in the dining room.\nKitchen\tchair\t")
            .replaceAll("(?m)^\\w+\tsalad\t", "remove\tsalad\t")
            .replaceAll("(?m)^[\\w ]+\tcable\t\t.*\n", "")
            .replaceAll("\tqueue\tlong\t[-.0-9]+", "\tqueue\tlong\t-0.9"));
    assertThatThrownBy(() -> FOUND.write(file)).hasMessageContaining("prior(Aspects.read(file))");
    for (int round = 0; round < 2; round++) {
      discover(AspectDiscovery.builder().prior(Aspects.read(file)).aspect("Kitchen", "salad"))
          .write(file);
      Aspects next = Aspects.read(file);
      assertThat(next.terms("Kitchen")).containsExactlyInAnyOrder("soup", "bread", "chair");
      assertThat(next.terms("Service")).contains("queue", "staff", "waiter");
      assertThat(next.aspectOf("cable")).isEmpty();
      assertThat(next.pairs()).contains(new Aspects.Pair("queue", "long", -0.9));
      assertThat(file).content(UTF_8).contains("# Chairs are in the dining room.\nKitchen\tchair");
    }
  }

  @Test
  void aTinyCorpusGivesOnlyWhatWasNamed() {
    Corpus tiny = Corpus.of(List.of(Review.of("The soup was very good, and we all enjoyed it.")));
    assertThat(AspectDiscovery.builder().build().discover(tiny, Lexicons.english()).names())
        .isEmpty();
    assertThat(
            AspectDiscovery.builder()
                .aspect("food", "soup")
                .build()
                .discover(tiny, Lexicons.english())
                .terms("food"))
        .containsExactly("soup");
  }

  @ParameterizedTest
  @CsvSource({
    "es, La habitación era muy %s, habitación, limpia, sucia",
    "fr, L'accueil était très %s, accueil, bon, mauvais",
    "de, Das Zimmer war sehr %s, zimmer, sauber, schmutzig",
    "it, La camera era molto %s, camera, pulita, sporca",
    "pt, O quarto estava muito %s, quarto, limpo, sujo",
    "nl, De kamer was erg %s, kamer, schoon, vies",
    "zh, 房间很%s, 房间, 干净, 脏"
  })
  void worksInEveryBuiltInLanguage(String code, String frame, String term, String good, String bad)
      throws IOException {
    TextRules rules = TextRules.of(Locale.forLanguageTag(code));
    Lexicon lexicon = Lexicon.builder().rules(rules).put(good, 0.6).put(bad, -0.6).build();
    try (Corpus corpus =
        Corpus.from(
                IntStream.range(0, 20)
                    .mapToObj(i -> Review.of(frame.formatted(i % 2 == 0 ? good : bad) + ". " + i)))
            .rules(rules)
            .read()) {
      Aspects found = AspectDiscovery.builder().build().discover(corpus, lexicon);
      assertThat(found.names()).containsExactly(term);
      assertThat(AspectScorer.of(lexicon, found).mentions(frame.formatted(bad)))
          .singleElement()
          .matches(mention -> mention.sentiment().label() == Label.NEGATIVE);
      assertThatThrownBy(
              () -> AspectDiscovery.builder().build().discover(corpus, Lexicons.english()))
          .hasMessageContaining("\"" + code + "\"");
    }
  }

  @ParameterizedTest
  @CsvSource({"restaurants, waiter, server, pizza", "tablets, battery, battery life, screen"})
  @EnabledIfSystemProperty(named = "lexicon.data", matches = ".+")
  void learnsFromRealReviews(String domain, String term, String beside, String apart)
      throws IOException {
    Path training =
        Path.of(System.getProperty("lexicon.data"), "reviews", domain + ".train.jsonl.gz");
    try (Corpus corpus = Corpus.read(training);
        InputStream cases = getClass().getResourceAsStream("/targets.tsv")) {
      Lexicon lexicon = Adaptation.builder().build().adapt(corpus);
      Aspects found = AspectDiscovery.builder().build().discover(corpus, lexicon);
      assertThat(found.names()).hasSizeBetween(10, 30);
      assertThat(groupOf(found, term)).contains(beside).doesNotContain(apart);
      AspectScorer scorer = AspectScorer.of(lexicon, found);
      assertThat(labelOf(scorer, "The [room] was clean and the staff were rude"))
          .isEqualTo(Label.POSITIVE);
      assertThat(labelOf(scorer, "The [chicken] was cooked in butter")).isEqualTo(Label.NEUTRAL);
      double right =
          new String(cases.readAllBytes(), UTF_8)
              .lines()
              .map(line -> line.split("\t", -1))
              .filter(cells -> cells[0].equals(domain))
              .mapToInt(
                  cells -> labelOf(scorer, cells[2]).name().equalsIgnoreCase(cells[1]) ? 1 : 0)
              .average()
              .orElseThrow();
      assertThat(right).isGreaterThanOrEqualTo(0.85);
    }
  }

  @Test
  @EnabledIfSystemProperty(named = "lexicon.data", matches = ".+")
  void namedAspectsDoNotSwellFromOneDiscoveryToTheNext() throws IOException {
    try (Corpus corpus =
        Corpus.read(Path.of(System.getProperty("lexicon.data"), "amazon", "baby.jsonl.gz"))) {
      Aspects first =
          AspectDiscovery.builder()
              .aspect("value", "price")
              .aspect("seat")
              .build()
              .discover(corpus, Lexicons.english());
      assertThat(first.terms("seat")).hasSizeGreaterThan(1);
      assertThat(
              AspectDiscovery.builder().prior(first).build().discover(corpus, Lexicons.english()))
          .isEqualTo(first);
    }
  }

  private static Label labelOf(AspectScorer scorer, String bracketed) {
    return scorer
        .scoreTarget(
            bracketed.replaceAll("[\\[\\]]", ""),
            bracketed.indexOf('['),
            bracketed.indexOf(']') - 1)
        .label();
  }
}
