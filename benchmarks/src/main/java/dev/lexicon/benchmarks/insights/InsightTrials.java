package dev.lexicon.benchmarks.insights;

import static dev.lexicon.benchmarks.support.Table.format;

import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.eval.internal.tally.Contrast;
import dev.lexicon.eval.internal.tally.Topic;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Plants complaints in the dated tablet reviews, shuffles their dates, and times the whole job. */
public final class InsightTrials {
  /** Model-written: a term that finds the aspect, and then three ways to complain of it. */
  private static final List<List<String>> COMPLAINTS =
      List.of(
          List.of(
              "battery",
              "The battery is terrible.",
              "The battery died after a week.",
              "Battery life is very poor now."),
          List.of(
              "screen",
              "The screen cracked on its own.",
              "The screen is awful.",
              "My screen is defective and flickers."),
          List.of(
              "wifi",
              "The wifi is unreliable.",
              "Wifi does not work at home.",
              "The wifi connection is terrible."),
          List.of(
              "speakers",
              "The speakers are horrible.",
              "The sound is tinny and distorted.",
              "One of the speakers broke."),
          List.of(
              "charger",
              "The charger is faulty.",
              "My charger stopped working.",
              "The charging port is flimsy."),
          List.of(
              "apps",
              "The apps crash all the time.",
              "Many apps are buggy.",
              "The app store is useless."),
          List.of(
              "customer service",
              "Customer service was rude.",
              "Customer service was useless.",
              "I got terrible customer service."),
          List.of(
              "price",
              "The price is outrageous.",
              "It is overpriced.",
              "The price is ridiculous for this."));

  /** Model-written: three ways each to tell of a defect, with no aspect's term. */
  private static final List<List<String>> DEFECTS =
      List.of(
          List.of(
              "The hinge on mine cracked after two weeks.",
              "The hinge is flimsy.",
              "My hinge broke."),
          List.of(
              "It overheats after ten minutes.",
              "Mine overheated and shut down.",
              "Overheating ruins it."),
          List.of(
              "The rim is rusty already.",
              "Mine arrived dented.",
              "The coating is peeling and ugly."));

  private static final int[] SIZES = {20, 100, 150, 250, 500, Integer.MAX_VALUE};
  private static final int PLANTS_A_CELL = 2;
  private static final int SHUFFLES = 100;

  private record Trial(int reviews, boolean oneSentence, boolean listed, boolean first) {}

  private InsightTrials() {}

  /**
   * Appends a complaint to a tenth of one product's reviews in one quarter, for each product and
   * quarter, and counts how often that is the first change listed. Then does so with a defect that
   * no aspect has a term for.
   */
  public static Table planted() throws IOException {
    ScoredReviews reviews = ScoredReviews.tablets();
    List<Trial> trials = trials(reviews, /* ofAnAspect= */ true);
    List<Trial> defects = trials(reviews, /* ofAnAspect= */ false);
    Table table = new Table("reviews of the product in the quarter");
    for (int i = 0; i + 1 < SIZES.length; i++) {
      int from = SIZES[i];
      int to = SIZES[i + 1];
      Predicate<Trial> fits = t -> t.reviews >= from && t.reviews < to;
      List<Trial> own = trials.stream().filter(fits).toList();
      String row = to == Integer.MAX_VALUE ? from + " or more" : from + " to " + (to - 1);
      table
          .put(row, "listed", share(own, Trial::listed))
          .put(row, "listed first", share(own, Trial::first))
          .put(
              row,
              "first, one sentence",
              share(own.stream().filter(Trial::oneSentence).toList(), Trial::first))
          .put(
              row,
              "first, three sentences",
              share(own.stream().filter(t -> !t.oneSentence).toList(), Trial::first))
          .put(
              row,
              "no term: listed, one sentence",
              share(defects.stream().filter(fits.and(Trial::oneSentence)).toList(), Trial::listed))
          .put(
              row,
              "no term: listed, three sentences",
              share(
                  defects.stream().filter(fits.and(t -> !t.oneSentence)).toList(), Trial::listed));
    }
    return table;
  }

  private static List<Trial> trials(ScoredReviews reviews, boolean ofAnAspect) {
    return IntStream.range(0, PLANTS_A_CELL * reviews.cells().size())
        .parallel()
        .mapToObj(trial -> plant(reviews, trial, ofAnAspect))
        .toList();
  }

  private static String share(List<Trial> trials, Predicate<Trial> passed) {
    return trials.stream().filter(passed).count() + " of " + trials.size();
  }

  private static Trial plant(ScoredReviews reviews, int trial, boolean ofAnAspect) {
    Random random = new Random(1_000_003L * trial);
    ScoredReviews.Cell cell = reviews.cells().get(trial / PLANTS_A_CELL);
    List<List<String>> kinds = ofAnAspect ? COMPLAINTS : DEFECTS;
    List<String> complaint = kinds.get(random.nextInt(kinds.size()));
    List<String> ways = complaint.subList(ofAnAspect ? 1 : 0, complaint.size());
    boolean oneSentence = trial % 2 == 0;
    List<String> sentences = oneSentence ? List.of(ways.get(random.nextInt(3))) : ways;
    String words = String.join(" ", sentences).toLowerCase(Locale.ROOT);
    Predicate<Topic> isPlanted =
        topic ->
            ofAnAspect
                ? !topic.isLoose() && topic.aspect() == reviews.aspectOf(complaint.get(0))
                : !topic.word().isEmpty() && words.contains(topic.word());
    List<Contrast> changes = reviews.changesWith(cell, sentences, random);
    Predicate<Contrast> isIt =
        change ->
            change.worse()
                && isPlanted.test(change.topic())
                && change.group() == cell.group()
                && change.holds(cell.group(), cell.period());
    boolean first = changes.stream().limit(1).anyMatch(isIt);
    return new Trial(reviews.size(cell), oneSentence, changes.stream().anyMatch(isIt), first);
  }

  /** Deals the dates out at random, and counts the runs that list any change. */
  public static Table shuffled() throws IOException {
    ScoredReviews reviews = ScoredReviews.tablets();
    Table table = new Table("dates shuffled");
    for (boolean withinProducts : new boolean[] {false, true}) {
      long listing =
          IntStream.range(0, SHUFFLES)
              .parallel()
              .filter(
                  run ->
                      !reviews
                          .changesShuffled(withinProducts, new Random(1_000_003L * run))
                          .isEmpty())
              .count();
      table.put(
          withinProducts
              ? "within each product, so that the mix still changes"
              : "among all reviews",
          "runs that list a change",
          listing + " of " + SHUFFLES);
    }
    return table;
  }

  /** Times the job from the file to the page, in a JVM of its own. */
  public static Table speed() throws IOException {
    return timed(
        "the dated tablets: read, adapt, discover, summarise",
        Command.java(FileToPage.class, List.of(), Data.scratch("insights.html")).run());
  }

  /** Summarises a million reviews in a small heap, which takes some minutes. */
  public static Table large() throws IOException {
    int reviews = Data.isQuick() ? 20_000 : 1_000_000;
    return timed(
        format("%,d of them in 5,000 groups, in a 512 MB heap", reviews),
        Command.java(
                FileToPage.class, List.of("-Xmx512m"), Data.scratch("insights-large.html"), reviews)
            .run());
  }

  private static Table timed(String job, Command.Result run) {
    return new Table("job")
        .put(job, "in all", Table.time(run.seconds()))
        .put(job, "corpus to page", Table.time(run.figure("seconds")))
        .put(job, "page", format("%.1f MB", run.figure("bytes") / 1e6));
  }
}
