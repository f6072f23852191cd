package dev.lexicon.eval.insight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Review;
import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.eval.Interval;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InsightsTest {
  @TempDir Path folder;

  @Test
  void countsReviewsAndNotMentionsOrDuplicates() throws IOException {
    Summary summary =
        of(
            "The battery is terrible. The charger is terrible. We took them both back.",
            "The battery is terrible. The charger is terrible. We took them both back.",
            "The battery is great.",
            "It has a battery.",
            "The battery is not good.",
            "We like music.");

    Tally tally = summary.tally("Battery");
    assertThat(
            List.of(
                tally.reviews(),
                tally.mentions(),
                tally.mentioning(),
                tally.complaining(),
                tally.praising()))
        .containsExactly(5L, 5L, 4L, 2L, 1L);
    assertThat(tally.complaints().terms())
        .containsExactly(entry("battery", 2L), entry("charger", 1L));
    assertThat(tally.complaints().opinions())
        .containsExactly(entry("not good", 1L), entry("terrible", 1L));
    assertThat(summary.duplicates()).isOne();
    assertThat(tally.shareNegative()).isEmpty();
    assertThat(tally.starsPerComplaint()).isEmpty();
    assertThat(page(summary))
        .contains("Too few mention it")
        .doesNotContain("What changed", "stars");
    assertThat(csv(summary)).contains("too few");
  }

  @Test
  void theShareHasWilsonsInterval() {
    Summary summary =
        Shop.summarise(
            many(20, i -> Review.of((i < 5 ? "Bad" : "Good") + " sound. " + Shop.unique(i))),
            Insights.builder());

    assertThat(summary.tally("sound").shareNegative().orElseThrow())
        .hasToString("0.250 [0.112, 0.469]");
  }

  @Test
  void noReviewsGiveAnEmptySummary() throws IOException {
    Summary summary = Shop.summarise(List.of(), Insights.builder().groupBy("product"));

    assertThat(summary.tallies()).isEmpty();
    assertThat(page(summary)).contains("No review complains");
  }

  @Test
  void reviewsWithoutADateOrAGroupAreCountedAndSaid() throws IOException {
    Shop shop = new Shop(1).add("Go", 0, 30, 0.5).add("Mini", 1, 20, 0.5);
    shop.reviews.add(Review.of("Bad sound.").withField("product", "Go"));
    shop.reviews.add(Review.of("Awful sound."));

    Summary summary = shop.summarise();

    assertThat(List.of(summary.reviews(), summary.undated(), summary.ungrouped()))
        .containsExactly(52L, 2L, 1L);
    assertThat(summary.tally("sound", "Go", null).complaining()).isOne();
    assertThat(summary.tally("sound", "Go", Shop.quarter(0)).reviews()).isEqualTo(30);
    assertThat(page(summary)).contains("2 undated", "1 review with no product");
  }

  @Test
  void aFieldThatWasNotKeptIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                Shop.summarise(
                    new Shop(1).add("Go", 0, 1).reviews, Insights.builder().groupBy("store")))
        .withMessageContainingAll("[product]", "keepFields(\"store\")");
  }

  @ParameterizedTest
  @CsvSource({
    "70, 700, WEEK",
    "70, 100, MONTH",
    "600, 1200, MONTH",
    "1500, 1500, QUARTER",
    "4000, 2000, YEAR"
  })
  void thePeriodSuitsTheDatesWhateverOneStrayDateSays(int days, int count, Period.Unit unit) {
    List<Review> reviews =
        many(
            count,
            i ->
                Review.of(Shop.unique(i))
                    .withDate(LocalDate.of(2024, 1, 1).plusDays(i * days / count)));
    reviews.add(Review.of("A typo.").withDate(LocalDate.of(1970, 1, 1)));

    assertThat(Shop.summarise(reviews, Insights.builder()).periods().get(0).unit()).isEqualTo(unit);
  }

  @ParameterizedTest
  @CsvSource({
    "WEEK, 2025 W01, 2025-01-05",
    "MONTH, Dec 2024, 2024-12-31",
    "QUARTER, 2024 Q4, 2024-12-31",
    "YEAR, 2024, 2024-12-31"
  })
  void periodsFollowTheCalendar(Period.Unit unit, String name, LocalDate end) {
    Period period = new Period(unit, LocalDate.of(2024, 12, 31));

    assertThat(period).hasToString(name).isEqualTo(new Period(unit, end));
    assertThat(period.end()).isEqualTo(end);
  }

  @Test
  void aComplaintThatOnlyComesWithACostlyOneCostsNothing() {
    Shop shop = new Shop(1).add("Go", 0, 600, 0.7, 0.2, 0.7).add("Go", 0, 2400, 0.02, 0.2, 0.02);

    Summary summary = shop.summarise();

    assertThat(summary.aspects()).startsWith("battery", "sound", "delivery");
    for (int i = 0; i < Shop.COSTS.length; i++) {
      Tally tally = summary.tally(summary.aspects().get(i));
      Interval cost = tally.starsPerComplaint().orElseThrow();
      assertThat(cost.value()).isCloseTo(Shop.COSTS[i], within(0.08));
      assertThat(cost.high() - cost.low()).isBetween(0.07, 0.16);
      assertThat(tally.starsOnAverage().orElseThrow().value())
          .isCloseTo(cost.value() * (double) tally.complaining() / 3000, within(1e-9));
    }
  }

  @Test
  void aProductsOwnLevelIsNoCost() {
    List<Review> reviews =
        many(
            400,
            i ->
                Review.rated(
                        ((i % 2 == 0) == (i % 5 == 0) ? "Bad" : "Good")
                            + " sound. "
                            + Shop.unique(i),
                        i % 2 == 0 ? 5 : 2)
                    .withField("product", "p" + i % 2));

    assertThat(
            Shop.summarise(reviews, Insights.builder().groupBy("product"))
                .tally("sound")
                .starsPerComplaint()
                .orElseThrow()
                .value())
        .isCloseTo(0, within(1e-6));
  }

  @Test
  void complaintsThatAlwaysComeTogetherHaveNoCost() {
    List<Review> reviews =
        many(
            200,
            i ->
                Review.rated(
                    (i % 2 == 0 ? "Bad sound. Bad battery. " : "") + Shop.unique(i),
                    i % 2 == 0 ? 1 : 5));

    assertThat(Shop.summarise(reviews, Insights.builder()).tallies())
        .hasSize(2)
        .allMatch(tally -> tally.starsPerComplaint().isEmpty());
  }

  @Test
  void aBackwardsScaleCostsTheSameAndLabelsOrAnUnclearScaleNothing() throws IOException {
    IntFunction<String> text = i -> (i % 4 == 0 ? "Bad sound. " : "") + Shop.unique(i);
    Insights insights = Insights.builder().build();
    try (Corpus marks =
            Corpus.from(many(99, i -> Review.rated(text.apply(i), i % 4 == 0 ? 5 : 2)).stream())
                .ratingScale(6, 1)
                .read();
        Corpus unclear = Corpus.of(many(99, i -> Review.rated(text.apply(i), 17 + i % 4)));
        Corpus labels =
            Corpus.of(
                many(
                    99,
                    i ->
                        Review.labelled(
                            text.apply(i), i % 4 == 0 ? Label.NEGATIVE : Label.POSITIVE)))) {
      Summary backwards = insights.summarise(marks, Shop.SCORER);
      assertThat(backwards.tally("sound").starsPerComplaint().orElseThrow().value())
          .isCloseTo(3, within(1e-4));
      assertThat(page(backwards)).contains("0.76 points");
      assertThat(insights.summarise(labels, Shop.SCORER).tally("sound").starsPerComplaint())
          .isEmpty();
      assertThat(page(insights.summarise(unclear, Shop.SCORER)))
          .contains("scale is unclear")
          .doesNotContain("Takes");
    }
  }

  @Test
  void theProductsOwnNameComesLastAndSetsNoScale() throws IOException {
    Summary summary =
        Shop.summarise(
            many(
                30,
                i ->
                    Review.of(
                        "This speaker is bad. " + (i < 5 ? "Bad sound. " : "") + Shop.unique(i))),
            Insights.builder());

    assertThat(summary.aspects()).startsWith("sound").endsWith("speaker");
    assertThat(summary.isGeneral("speaker")).isTrue();
    assertThat(page(summary).split("style=\"width:", -1)[1]).startsWith("100");
  }

  @Test
  void aPriceThatIsPointedAtIsNotTheProduct() {
    AspectScorer byAspect =
        AspectScorer.of(Lexicons.english(), Aspects.builder().aspect("price").build());
    try (Corpus reviews =
        Corpus.of(many(30, i -> Review.of("It is bad at this price. " + Shop.unique(i))))) {
      Summary summary = Insights.builder().build().summarise(reviews, byAspect);
      assertThat(summary.aspects()).containsExactly("price");
      assertThat(summary.isGeneral("price")).isFalse();
    }
  }

  @Test
  void theFirstQuotationIsPlainAndCommonAndKnowsItsRow() {
    List<Review> reviews =
        many(
            9,
            i ->
                Review.rated("We have two. The battery is weak in the cold. " + Shop.unique(i), 2));
    reviews.add(0, Review.rated("The battery is absolutely horrendous.", 1));
    reviews.add(0, Review.rated("People say the battery is weak, but I love it.", 5));

    Quote quote =
        Shop.summarise(reviews, Insights.builder()).tally("battery").complaints().quotes().get(0);

    assertThat(quote.text()).isEqualTo("The battery is weak in the cold.");
    assertThat(quote.text().substring(quote.termStart(), quote.termEnd())).isEqualTo("battery");
    assertThat(quote.text().substring(quote.opinionStart(), quote.opinionEnd())).isEqualTo("weak");
    assertThat(quote.row()).isBetween(3L, 11L);
  }

  @Test
  void namesAndDetailsReachNothing() throws IOException {
    Summary summary =
        of(
            "I told Maria at jo@example.com that the battery is bad.",
            "The sound is awful, so call 555 123 4567 and ask for Zbyszko's desk.",
            "The delivery was slow to 12 Elm Road, said Mrs. Okoro.",
            "Thandeka was there and the speaker was awful.");

    Quote quote = summary.tally("battery").complaints().quotes().get(0);
    assertThat(quote.text()).isEqualTo("I told [masked] at [e-mail] that the battery is bad.");
    assertThat(quote.text().substring(quote.opinionStart(), quote.opinionEnd())).isEqualTo("bad");
    assertThat(summary.tallies())
        .hasSize(4)
        .allMatch(tally -> tally.complaints().quotes().size() == 1);
    assertThat(page(summary) + csv(summary) + summary.tallies().toList())
        .doesNotContain("Maria", "example.com", "4567", "Zbyszko", "Elm", "Okoro", "Thandeka");
  }

  @Test
  void aRedactionRewritesAndWithoutTextQuotesNothing() {
    List<Review> reviews = List.of(Review.of("At the depot the charger was bad."));

    Wording redacted =
        Shop.summarise(
                reviews, Insights.builder().redaction(text -> text.replace("the depot", "x")))
            .tally("battery")
            .complaints();
    Wording silent =
        Shop.summarise(reviews, Insights.builder().withoutText()).tally("battery").complaints();

    assertThat(redacted.quotes())
        .extracting(Quote::text)
        .containsExactly("At x the charger was bad.");
    assertThat(silent.quotes()).isEmpty();
    assertThat(silent.terms()).containsOnlyKeys("charger");
  }

  @Test
  void theCsvFilesAreRectangularAndRunNoFormula() throws IOException {
    Shop shop = new Shop(1).add("=1+1", 0, 200, 0.02).add("=1+1", 1, 200, 0.5).add("007", 1, 5, 1);
    Summary summary = shop.summarise();
    Path findings = folder.resolve("findings.csv");
    summary.writeFindingsCsv(findings);

    assertThat(csv(summary))
        .contains("\"battery\",\"'=1+1\",\"2023 Q2\",2023-04-01,2023-06-30,200,", "\"'007\"")
        .hasLineCount(1 + (int) summary.tallies().count());
    assertThat(Files.readString(findings))
        .containsPattern(",[1-9]\\.\\d\\de-\\d\\d,")
        .contains("change,worse,\"battery\",,\"'=1+1\",\"2023 Q2\"");
    for (String table : List.of(csv(summary), Files.readString(findings))) {
      assertThat(table.lines().map(line -> line.replaceAll("\"[^\"]*\"|[^,]", "")).distinct())
          .hasSize(1);
    }
  }

  @Test
  void theThreadCountChangesNothing() throws IOException {
    List<Review> reviews =
        new Shop(1).add("Go", 0, 6000, 0.1, 0.1).add("Mini", 1, 6000, 0.2, 0.1).reviews;
    Summary one = Shop.summarise(reviews, Insights.builder().groupBy("product").threads(1));
    Summary three = Shop.summarise(reviews, Insights.builder().groupBy("product").threads(3));

    assertThat(page(three)).isEqualTo(page(one));
    assertThat(csv(three)).isEqualTo(csv(one));
  }

  @Test
  void thousandsOfGroupsMakeASmallPage() throws IOException {
    Shop shop = new Shop(1);
    IntStream.range(0, 10_050).forEach(i -> shop.add("p" + i, i % 4, 1, 0.3));

    Summary summary = shop.summarise();

    assertThat(summary.groups()).hasSize(10_000);
    assertThat(page(summary))
        .contains("50 reviews in smaller groups", "15 largest of 10,000")
        .hasSizeLessThan(50_000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "The waiter Will said the sound is bad.|The waiter [masked] said the sound is bad.",
        "The sound is bad, says our waitress Joy.|The sound is bad, says our waitress [masked].",
        "Bad sound, says our waiter Rich Bass.|Bad sound, says our waiter [masked].",
        "Hope said the sound is bad.|[masked] said the sound is bad.",
        "KOWALCZYK SAID THE SOUND IS BAD.|[masked] SAID THE SOUND IS BAD.",
        "Oyelaran and I think the sound is bad.|[masked] and I think the sound is bad.",
        "our friend jessica said the sound is bad.|our friend [masked] said the sound is bad.",
        "The sound is bad - Priyanka Raghunathan|The sound is bad - [masked]",
        "Honestly, the sound is bad.|Honestly, the sound is bad."
      })
  void namesThatAreWordsOrRareOrInSmallLettersAreMasked(String text, String shown) {
    assertThat(
            of(text, "It has bass.", "We will hope for a rich bass.")
                .tally("sound")
                .complaints()
                .quotes())
        .extracting(Quote::text)
        .containsExactly(shown);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "If you find the sound bad, please call us.",
        "I wish the sound were good.",
        "They do not want to sound bad at all."
      })
  void aHedgedSentenceIsNotQuotedFirst(String hedged) {
    String plain = "To my ears the sound is awful.";

    assertThat(of(hedged, hedged, plain).tally("sound").complaints().quotes())
        .extracting(Quote::text)
        .containsExactly(plain, hedged);
  }

  @Test
  void aDiscoveredNameThatCoversFewComplaintsIsShownWithMoreTerms() throws IOException {
    List<Review> reviews = many(9, i -> Review.of(i < 2 ? "Bad sound." : "Bad bass."));
    Path file = folder.resolve("aspects.tsv");
    Files.writeString(
        file,
        "#aspects\t1\n#made\tmethod\tAspectDiscovery\naspect\tterm\nsound\tsound\nsound\tbass\n#end\n");
    AspectScorer discovered = AspectScorer.of(Shop.SCORER.lexicon(), Aspects.read(file));

    try (Corpus corpus = Corpus.of(reviews)) {
      Insights insights = Insights.builder().build();
      assertThat(page(insights.summarise(corpus, discovered))).contains("<bdi>sound, bass</bdi>");
      assertThat(page(insights.summarise(corpus, Shop.SCORER))).doesNotContain("sound, bass");
    }
  }

  @Test
  void spellingsOfAGroupAreOneAndAMissingValueIsNone() {
    Shop shop = new Shop(1);
    Stream.of("Cafe", "cafe", "CAFE", "N/A", "NA", "null").forEach(name -> shop.add(name, 0, 2, 1));

    Summary summary = shop.summarise();

    assertThat(summary.groups()).containsExactly("Cafe");
    assertThat(summary.ungrouped()).isEqualTo(6);
    assertThat(summary.tally("battery", "cafe", null).reviews()).isEqualTo(6);
  }

  @ParameterizedTest
  @CsvSource({"3, 1, MONTH", "20, 1, MONTH", "8, 3, QUARTER"})
  void thePeriodIsNoFinerThanTheDates(int dates, long monthsApart, Period.Unit unit) {
    LocalDate first = LocalDate.of(2023, 1, 1);
    List<Review> reviews =
        many(800, i -> Review.of("Fine.").withDate(first.plusMonths(i % dates * monthsApart)));

    assertThat(Shop.summarise(reviews, Insights.builder()).periods())
        .hasSize(dates)
        .allMatch(period -> period.unit() == unit);
  }

  private static Summary of(String... texts) {
    return Shop.summarise(Stream.of(texts).map(Review::of).toList(), Insights.builder());
  }

  private static List<Review> many(int count, IntFunction<Review> review) {
    return new ArrayList<>(IntStream.range(0, count).mapToObj(review).toList());
  }

  private String page(Summary summary) throws IOException {
    summary.writeHtml(folder.resolve("page.html"));
    return Files.readString(folder.resolve("page.html"));
  }

  private String csv(Summary summary) throws IOException {
    summary.writeCsv(folder.resolve("tallies.csv"));
    return Files.readString(folder.resolve("tallies.csv"));
  }
}
