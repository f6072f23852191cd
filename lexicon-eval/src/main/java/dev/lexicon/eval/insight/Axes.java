package dev.lexicon.eval.insight;

import static dev.lexicon.eval.internal.tally.Counts.NONE;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Review;
import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.eval.internal.findings.ReviewScanner;
import dev.lexicon.eval.internal.findings.ReviewScanner.Visit;
import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The groups and periods of a corpus, and their indexes. */
final class Axes {
  private static final int MAX_GROUPS = 10_000;

  // The default unit is the shortest that keeps to both.
  private static final int MAX_PERIODS = 24;
  private static final int MIN_REVIEWS_A_PERIOD = 30;

  /** So large a share of the reviews may lie outside those periods: a few dates are typos. */
  private static final double STRAYS = 0.01;

  /** What programs and people write for a missing value. */
  private static final Set<String> MISSING =
      Set.of("-", "na", "n/a", "#n/a", "<na>", "nan", "none", "null", "\\n");

  final @Nullable String field;
  final Period.Unit unit;

  /** The largest first. */
  final List<String> groups;

  /** Those that have reviews, in order. */
  final List<Period> periods;

  /** The number of groups beyond the largest, whose reviews are counted as having none. */
  final int pooled;

  private final LongSet copies;
  private final List<String> sources;

  private final Object2IntMap<String> groupIndexes;
  private final Object2IntMap<Period> periodIndexes;

  Axes(Corpus corpus, @Nullable String field, Period.@Nullable Unit chosen, ReviewScanner scanner) {
    this.field = field;
    if (field != null) {
      requireKept(corpus, field);
    }
    Listings listings = new Listings(corpus, scanner);
    Map<LocalDate, Long> days = new HashMap<>();
    if (field != null || corpus.summary().firstDate().isPresent()) {
      scanner.over(
          corpus,
          "grouping",
          this::nameOfGroup,
          (visit, group) -> {
            group.ifPresent(name -> listings.add(visit, name));
            if (!visit.duplicate()) {
              visit.review().date().ifPresent(day -> days.merge(day, 1L, Long::sum));
            }
          });
    }
    List<String> names = listings.names();
    groups = names.stream().limit(MAX_GROUPS).toList();
    pooled = names.size() - groups.size();
    copies = listings.copies;
    sources = groups.stream().map(listings::source).toList();
    unit =
        chosen != null
            ? chosen
            : Stream.of(Period.Unit.values())
                .filter(candidate -> suits(candidate, days))
                .reduce((shorter, longer) -> isTooFine(shorter, longer, days) ? longer : shorter)
                .orElse(Period.Unit.YEAR);
    periods =
        sizes(unit, days).keySet().stream().sorted(Comparator.comparing(Period::start)).toList();
    groupIndexes = indexes(groups.stream().map(Cells::plain).toList());
    periodIndexes = indexes(periods);
  }

  private static void requireKept(Corpus corpus, String field) {
    if (corpus.size() > 0
        && corpus.fields().stream().map(Cells::key).noneMatch(Cells.key(field)::equals)) {
      throw new IllegalArgumentException(
          ("Cannot group by \"" + field + "\": the corpus keeps ")
              + (corpus.fields().isEmpty() ? "no fields" : "only " + corpus.fields())
              + (". Read it with Corpus.from(...).keepFields(\"" + field + "\")."));
    }
  }

  private static Map<Period, Long> sizes(Period.Unit unit, Map<LocalDate, Long> days) {
    Map<Period, Long> sizes = new HashMap<>();
    days.forEach((day, reviews) -> sizes.merge(new Period(unit, day), reviews, Long::sum));
    return sizes;
  }

  private static boolean suits(Period.Unit unit, Map<LocalDate, Long> days) {
    long all = days.values().stream().mapToLong(Long::longValue).sum();
    long covered = 0;
    long needed = 0;
    for (long size :
        sizes(unit, days).values().stream().sorted(Comparator.reverseOrder()).toList()) {
      needed += (double) covered < (1 - STRAYS) * (double) all ? 1 : 0;
      covered += size;
    }
    return needed <= MAX_PERIODS && all >= MIN_REVIEWS_A_PERIOD * needed;
  }

  /** Dates that only give the month fill no two weeks in a row, and months keep them all apart. */
  private static boolean isTooFine(
      Period.Unit unit, Period.Unit longer, Map<LocalDate, Long> days) {
    Set<Period> filled = sizes(unit, days).keySet();
    return filled.size() > 1
        && filled.size() == sizes(longer, days).size()
        && filled.stream()
            .noneMatch(period -> filled.contains(new Period(unit, period.end().plusDays(1))));
  }

  private static <T> Object2IntMap<T> indexes(List<T> values) {
    Object2IntMap<T> indexes = new Object2IntOpenHashMap<>();
    indexes.defaultReturnValue(NONE);
    values.forEach(value -> indexes.put(value, indexes.size()));
    return indexes;
  }

  Optional<String> nameOfGroup(Review review) {
    return field == null
        ? Optional.empty()
        : review.field(field).filter(name -> !MISSING.contains(Cells.plain(name)));
  }

  /** Returns whether a review is the first with its words, at least in its group. */
  boolean counts(Visit visit) {
    return !visit.duplicate()
        || (copies.contains(visit.number()) && groupOf(visit.review()) != NONE);
  }

  /** Returns one name for all groups that share most of their reviews. */
  String family(String group) {
    return sources.get(indexOf(group));
  }

  int groupOf(Review review) {
    return nameOfGroup(review).map(this::indexOf).orElse(NONE);
  }

  int periodOf(Review review) {
    return review.date().map(day -> indexOf(new Period(unit, day))).orElse(NONE);
  }

  int indexOf(String group) {
    return groupIndexes.getInt(Cells.plain(group));
  }

  int indexOf(Period period) {
    return periodIndexes.getInt(period);
  }

  Optional<String> group(int index) {
    return index < 0 ? Optional.empty() : Optional.of(groups.get(index));
  }

  Optional<Period> period(int index) {
    return index < 0 ? Optional.empty() : Optional.of(periods.get(index));
  }
}
