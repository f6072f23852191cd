package dev.lexicon.eval.insight;

import static dev.lexicon.eval.insight.Shop.quarter;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.core.Review;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FindingsTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 2, 4})
  void aComplaintPlantedInATenthOfAQuarterIsTheOnlyChange(int planted) {
    Shop shop = steady(planted);
    List<Review> reviews = shop.reviews;
    for (int i = 0; i < reviews.size(); i += 10) {
      Review review = reviews.get(i);
      if (review.field("product").orElseThrow().equals("Go")
          && new Period(Period.Unit.QUARTER, review.date().orElseThrow())
              .equals(quarter(planted))) {
        reviews.set(i, rewritten(review, review.text() + " The battery is useless."));
      }
    }

    List<Finding> changes = shop.summarise().changes();

    assertThat(changes)
        .extracting(FindingsTest::line)
        .containsExactly("Go battery worse " + quarter(planted));
    Finding change = changes.get(0);
    assertThat(change.reviews()).isEqualTo(200);
    assertThat(change.share().value() - change.usualShare()).isCloseTo(0.1, within(0.03));
    assertThat(change.complaints().quotes().get(0).text()).isEqualTo("The battery is useless.");
  }

  @Test
  void shuffledDatesHardlyEverListAChange() {
    Shop shop =
        new Shop(1)
            .add("Go", 0, 150, 0.5, 0.1)
            .add("Go", 1, 150, 0.1, 0.1)
            .add("Mini", 2, 150, 0.1, 0.3)
            .add("Mini", 3, 150, 0.1, 0.1);
    List<Review> original = List.copyOf(shop.reviews);
    assertThat(shop.summarise().changes()).isNotEmpty();
    int listing = 0;
    for (int run = 0; run < 40; run++) {
      List<Review> dates = new ArrayList<>(original);
      Collections.shuffle(dates, new Random(run));
      for (int i = 0; i < dates.size(); i++) {
        shop.reviews.set(i, original.get(i).withDate(dates.get(i).date().orElseThrow()));
      }
      listing += shop.summarise().changes().isEmpty() ? 0 : 1;
    }
    assertThat(listing).isLessThanOrEqualTo(2);
  }

  @Test
  void aChangingMixOfProductsIsNoChange() {
    Shop shop = new Shop(1);
    for (int quarter = 0; quarter < 4; quarter++) {
      shop.add("good", quarter, quarter < 2 ? 400 : 40, 0.03, 0.1)
          .add("bad", quarter, quarter < 2 ? 40 : 400, 0.4, 0.1);
    }

    assertThat(shop.summarise().changes()).isEmpty();
    assertThat(Shop.summarise(shop.reviews, Insights.builder()).changes()).isNotEmpty();
  }

  @Test
  void longerReviewsAreNoChange() {
    Shop shop =
        new Shop(1)
            .add("Go", 0, 1200)
            .add("Go", 0, 600, 0.2, 0.2, 0.2)
            .add("Go", 1, 1200, 0.2, 0.2, 0.2);
    shop.reviews.replaceAll(
        r ->
            r.text().startsWith("We")
                ? r
                : rewritten(r, "Battery, sound and delivery. The speaker. " + r.text()));

    assertThat(shop.summarise().changes()).isEmpty();
  }

  @Test
  void aLastingChangeInEveryProductIsListedOnceForAll() {
    Shop shop = new Shop(1);
    for (int quarter = 0; quarter < 5; quarter++) {
      for (String product : List.of("Go", "Mini", "Home")) {
        shop.add(product, quarter, 150, quarter < 3 ? 0.3 : 0.05, 0.1, quarter < 2 ? 0.05 : 0.3);
      }
    }

    assertThat(shop.summarise().changes())
        .extracting(FindingsTest::line)
        .containsExactly(
            "all delivery worse 2023 Q3 to 2024 Q1", "all battery better 2023 Q4 to 2024 Q1");
  }

  @Test
  void aFallThatHasEndedIsOnlyListedWithTheRiseAfterIt() {
    Shop shop = new Shop(1);
    IntStream.range(0, 4).forEach(q -> shop.add("Go", q, 200, q == 1 ? 0.02 : 0.3, 0.1));

    assertThat(shop.summarise().changes())
        .extracting(FindingsTest::line)
        .containsExactly("Go battery worse 2023 Q3 to 2023 Q4", "Go battery better 2023 Q2");
  }

  @Test
  void aQuarterIsOneChangeInMonthsToo() {
    Summary summary =
        Shop.summarise(Shop.withSpike(1).reviews, Insights.builder().groupBy("product"));

    assertThat(summary.changes())
        .extracting(FindingsTest::line)
        .containsExactly("Mini battery worse Oct 2023 to Dec 2023");
  }

  @Test
  void productsThatShareTheirReviewsShareOneChange() {
    Shop shop = Shop.withSpike(1);
    List.copyOf(shop.reviews).stream()
        .filter(review -> review.field("product").orElseThrow().equals("Mini"))
        .forEach(review -> shop.reviews.add(review.withField("product", "Mini in red")));

    Summary summary = shop.summarise();

    assertThat(summary.changes())
        .extracting(FindingsTest::line)
        .containsExactly("Mini battery worse 2023 Q4");
    assertThat(summary.reviews()).isEqualTo(4200);
    assertThat(summary.tally("battery", "Mini in red", null).reviews()).isEqualTo(1800);
  }

  @Test
  void aProductThatIsWorseAtEverythingIsNotDistinct() {
    Shop shop =
        new Shop(1).add("good", 0, 1500, 0.05, 0.1, 0.08).add("bad", 0, 1500, 0.15, 0.3, 0.24);

    assertThat(shop.summarise().distinctions()).isEmpty();
  }

  @Test
  void aProductThatIsWorseAtOneThingIsDistinctInThat() {
    assertThat(Shop.withSpike(1).summarise().distinctions().stream().map(FindingsTest::line))
        .startsWith("Home sound worse")
        .noneMatch(line -> line.contains("delivery"));
  }

  @Test
  void aFewReviewsShowNothing() {
    Summary summary =
        new Shop(1).add("Go", 0, 15, 0).add("Go", 1, 15, 1).add("Mini", 1, 15, 0).summarise();

    assertThat(summary.changes()).isEmpty();
    assertThat(summary.distinctions()).isEmpty();
  }

  @Test
  void newDefectsWithNoTermAreListedByTheirWordsAndAreNoAspect() {
    Shop shop = steady(1);
    List<String> aspects = shop.summarise().aspects();
    for (int i = 0; i < 60; i++) {
      String text = i % 2 == 0 ? "The hinge on mine is flimsy." : "Mine overheats.";
      shop.reviews.add(
          Review.rated(text, 3).withField("product", "Go").withDate(quarter(2).start()));
    }

    Summary summary = shop.summarise();

    assertThat(summary.changes()).extracting(FindingsTest::line).containsOnly("Go  worse 2023 Q3");
    assertThat(summary.changes())
        .extracting(c -> c.word().orElseThrow() + ": " + c.complaints().quotes().get(0).text())
        .containsExactlyInAnyOrder(
            "flimsy: The hinge on mine is flimsy.", "overheats: Mine overheats.");
    assertThat(summary.aspects()).containsExactlyInAnyOrderElementsOf(aspects);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 400, 2000})
  void shortRepeatsAmongReviewsWithNoGroupMakeAChange(int grouped) {
    Shop shop = new Shop(1);
    for (int i = 0; i < 2400; i++) {
      boolean complains = i >= grouped && i % 8 == 5 && i % 3 != 0;
      shop.reviews.add(
          Review.of(complains ? "Awful sound." : "Great battery.")
              .withField("product", i < grouped ? "Go" : "")
              .withDate(quarter(i % 8).start()));
    }

    Summary summary = shop.summarise();

    assertThat(summary.duplicates()).isZero();
    assertThat(summary.changes())
        .extracting(FindingsTest::line)
        .containsExactly("all sound worse 2024 Q2");
  }

  @Test
  void aGeneralAspectSetsNoGroupApart() {
    Shop shop = steady(1);
    for (int i = 0; i < 200; i++) {
      shop.reviews.add(Review.of("This speaker is bad.").withField("product", "Go"));
    }

    assertThat(shop.summarise().distinctions()).noneMatch(d -> d.aspect().equals("speaker"));
  }

  private static Shop steady(long seed) {
    Shop shop = new Shop(seed);
    IntStream.range(0, 5)
        .forEach(q -> shop.add("Go", q, 200, 0.04, 0.1).add("Mini", q, 100, 0.1, 0.1));
    return shop;
  }

  private static Review rewritten(Review review, String text) {
    return Review.rated(text, review.rating().orElseThrow())
        .withField("product", review.field("product").orElseThrow())
        .withDate(review.date().orElseThrow());
  }

  private static String line(Finding finding) {
    return finding.group().orElse("all")
        + " "
        + finding.aspect()
        + (finding.worse() ? " worse" : " better")
        + (finding.periods().isEmpty() ? "" : " " + Period.name(finding.periods()));
  }
}
