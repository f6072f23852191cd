package dev.lexicon.eval.insight;

import static dev.lexicon.eval.internal.tally.Counts.ALL;
import static dev.lexicon.eval.internal.tally.Counts.NONE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.internal.AtomicFile;
import dev.lexicon.eval.Interval;
import dev.lexicon.eval.internal.stats.Binomial;
import dev.lexicon.eval.internal.tally.Counts;
import dev.lexicon.eval.internal.tally.Slice;
import dev.lexicon.eval.internal.tally.Slice.Measure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@link Insights} found in a corpus. Immutable and thread-safe. */
public final class Summary {
  private static final int TERMS_IN_A_LABEL = 3;

  private final String title;
  private final Survey.Result survey;
  private final Counts counts;
  private final Axes axes;
  private final List<String> aspects;

  Summary(String title, Survey.Result survey) {
    this.title = title;
    this.survey = survey;
    counts = survey.counts();
    axes = survey.axes();
    aspects =
        IntStream.range(0, counts.aspects().size())
            .mapToObj(aspect -> tally(aspect, ALL, ALL))
            .sorted(
                Comparator.<Tally, Boolean>comparing(t -> survey.general().contains(t.aspect()))
                    .thenComparingDouble(tally -> -sureCost(tally))
                    .thenComparingLong(tally -> -tally.complaining()))
            .map(Tally::aspect)
            .toList();
  }

  /** Returns the cost on average, or 0 if it could be none. */
  static double sureCost(Tally tally) {
    return tally.starsOnAverage().filter(cost -> cost.low() > 0).map(Interval::value).orElse(0.0);
  }

  /** Returns the number of reviews that were counted: all but the duplicates. */
  public long reviews() {
    return counts.slice(ALL, ALL).reviews();
  }

  /**
   * Returns the number of reviews that were left out for repeating an earlier one of 12 words or
   * more.
   */
  public long duplicates() {
    return survey.corpus().reviews() - reviews();
  }

  /** Returns how many of the counted reviews have no date, and so are in no period. */
  public long undated() {
    return counts.slice(ALL, NONE).reviews();
  }

  /** Returns how many of the counted reviews are in none of the {@link #groups}. */
  public long ungrouped() {
    return counts.slice(NONE, ALL).reviews();
  }

  /**
   * Returns the aspects, the one whose complaints cost the most stars on average first. Those with
   * no sure cost follow by their number of complaints, and last come the {@linkplain #isGeneral
   * general} ones.
   */
  public List<String> aspects() {
    return aspects;
  }

  /** Returns whether an aspect seems only to name the thing reviewed, or a rival: "this tablet". */
  public boolean isGeneral(String aspect) {
    return survey.general().contains(counts.aspects().get(indexOf(aspect)));
  }

  /** Returns an aspect's name for the page, with more terms if the name alone would mislead. */
  public String label(String aspect) {
    Tally tally = tally(aspect);
    Map<String, Long> terms = tally.complaints().terms();
    return survey.namedByATerm().contains(aspect)
            && 2 * terms.getOrDefault(aspect, 0L) < tally.complaining()
        ? Stream.concat(Stream.of(aspect), terms.keySet().stream())
            .distinct()
            .limit(TERMS_IN_A_LABEL)
            .collect(Collectors.joining(", "))
        : aspect;
  }

  /** Returns the groups, the largest first, and at most 10,000. */
  public List<String> groups() {
    return axes.groups;
  }

  /** Returns the periods that have reviews, in order. */
  public List<Period> periods() {
    return axes.periods;
  }

  /**
   * Returns what changed over time: for the worse first, and among those the clearest first, which
   * is where many more complain, and many times as many as usual. General aspects follow the
   * others.
   */
  public List<Finding> changes() {
    return survey.changes().stream().map(Survey.Found::finding).toList();
  }

  /**
   * Returns what sets each group apart from the others, in the order of {@link #changes}. General
   * aspects set none apart.
   */
  public List<Finding> distinctions() {
    return survey.distinctions().stream().map(Survey.Found::finding).toList();
  }

  /**
   * Returns what all reviews say of an aspect.
   *
   * @throws IllegalArgumentException if no aspect has the name, in any letter case
   */
  public Tally tally(String aspect) {
    return tally(aspect, null, null);
  }

  /**
   * Returns what one group's reviews say of an aspect in one period; null stands for all. Only the
   * 500 largest pairs of a group and a period, margins included, have words and quotations.
   *
   * @throws IllegalArgumentException if the aspect, the group or the period is not this summary's
   */
  public Tally tally(String aspect, @Nullable String group, @Nullable Period period) {
    int row = group == null ? ALL : axes.indexOf(group);
    int column = period == null ? ALL : axes.indexOf(period);
    if (row == NONE) {
      throw new IllegalArgumentException("there is no such group; groups() lists them");
    }
    if (column == NONE) {
      throw new IllegalArgumentException("there is no period " + period + " among " + periods());
    }
    return tally(indexOf(aspect), row, column);
  }

  /** Returns every tally that has a mention, by group and then by period, each margin first. */
  public Stream<Tally> tallies() {
    int[] ranked = aspects.stream().mapToInt(counts::indexOf).toArray();
    return withMargin(groups())
        .flatMap(
            group ->
                withMargin(periods())
                    .flatMap(
                        period ->
                            IntStream.of(ranked)
                                .filter(
                                    aspect ->
                                        counts.slice(group, period).count(aspect, Measure.MENTIONS)
                                            > 0)
                                .mapToObj(aspect -> tally(aspect, group, period))));
  }

  private static Stream<Integer> withMargin(List<?> axis) {
    return IntStream.range(ALL, axis.size()).filter(index -> index != NONE).boxed();
  }

  /** Saves one page that loads nothing. If that fails, an older file of that name stays whole. */
  public void writeHtml(Path file) throws IOException {
    byte[] page = new SummaryPage(this, survey).render(title).getBytes(UTF_8);
    AtomicFile.write(file, out -> out.write(page));
  }

  /** Saves the {@link #tallies} as CSV that is safe in a spreadsheet, whole or not at all. */
  public void writeCsv(Path file) throws IOException {
    SummaryCsv.writeTallies(tallies(), file);
  }

  /** As {@link #writeCsv}, the {@link #changes} and then the {@link #distinctions}. */
  public void writeFindingsCsv(Path file) throws IOException {
    SummaryCsv.writeFindings(Stream.concat(changes().stream(), distinctions().stream()), file);
  }

  private int indexOf(String aspect) {
    return counts.indexOf(
        counts.aspects().stream()
            .filter(aspect::equalsIgnoreCase)
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "there is no aspect \"" + aspect + "\" among " + aspects)));
  }

  private Tally tally(int aspect, int group, int period) {
    Slice slice = counts.slice(group, period);
    long mentioning = slice.count(aspect, Measure.MENTIONING);
    long complaining = slice.count(aspect, Measure.COMPLAINING);
    Optional<Interval> cost = survey.costs().perComplaint(aspect);
    return new Tally(
        counts.aspects().get(aspect),
        axes.group(group),
        axes.period(period),
        slice.reviews(),
        slice.count(aspect, Measure.MENTIONS),
        mentioning,
        complaining,
        slice.count(aspect, Measure.PRAISING),
        share(complaining, mentioning),
        cost,
        cost.flatMap(
            each -> share(complaining, slice.reviews()).map(share -> times(each, share.value()))),
        wording(aspect, group, period, false),
        wording(aspect, group, period, true));
  }

  private Wording wording(int aspect, int group, int period, boolean praise) {
    return survey
        .wordings()
        .getOrDefault(new Wordings.OfCell(aspect, group, period, praise), Wording.NONE);
  }

  /** Returns a share with its interval, unless it is of too few. */
  static Optional<Interval> share(long part, long whole) {
    return whole < Tally.TOO_FEW
        ? Optional.empty()
        : Optional.of(Binomial.interval(part / (double) whole, whole));
  }

  private static Interval times(Interval cost, double share) {
    return new Interval(share * cost.value(), share * cost.low(), share * cost.high());
  }

  /** Gives counts alone, since this may end up in a log. */
  @Override
  public String toString() {
    return "Summary["
        + reviews()
        + " reviews, "
        + aspects.size()
        + " aspects, "
        + groups().size()
        + " groups, "
        + periods().size()
        + " periods, "
        + survey.changes().size()
        + " changes]";
  }
}
