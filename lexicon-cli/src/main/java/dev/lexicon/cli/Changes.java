package dev.lexicon.cli;

import static java.util.stream.Collectors.joining;

import dev.lexicon.core.corpus.CorpusSummary;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.tools.LexiconDiff;
import dev.lexicon.core.tools.TermChange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows how two lexicons differ. */
final class Changes {
  private Changes() {}

  /**
   * Lists up to {@code limit} opinions of each kind; the JSON has them all.
   *
   * @param thorough whether to list dropped opinions and settings too
   * @param reviews those that the later lexicon was learned from, if they are at hand
   */
  static Result of(
      LexiconDiff diff,
      String earlier,
      int limit,
      boolean thorough,
      @Nullable CorpusSummary reviews) {
    List<TermChange> added = weightiestFirst(diff.added());
    List<TermChange> flipped = weightiestFirst(diff.flipped());
    List<TermChange> moved =
        diff.terms().stream()
            .filter(
                change ->
                    change.before().isPresent() && change.after().isPresent() && !change.flipped())
            .toList();
    Result result =
        new Result()
            .put("added", json(added))
            .put("flipped", json(flipped))
            .put("moved", json(moved))
            .put("dropped", json(diff.dropped()))
            .put("cues", diff.cues().size())
            .put("settings", diff.settings());
    if (diff.isEmpty()) {
      return result.say("Nothing has changed from " + earlier + ": every score is the same.");
    }
    result.say(
        "Compared with "
            + earlier
            + ", "
            + Words.counted(added.size(), "opinion")
            + (added.size() == 1 ? " is" : " are")
            + " new, "
            + Words.number(flipped.size())
            + " changed sign and "
            + Words.number(moved.size())
            + " changed strength."
            + (thorough
                ? "\n"
                    + Words.counted(diff.dropped().size(), "opinion")
                    + " went, and "
                    + Words.counted(diff.cues().size(), "cue")
                    + " changed."
                : ""));
    list("New opinions", added, limit, reviews, result);
    list("Changed sign", flipped, limit, reviews, result);
    if (thorough || added.size() + flipped.size() < limit) {
      list("Changed strength", moved, limit, reviews, result);
    }
    if (thorough) {
      list("Gone", diff.dropped(), limit, reviews, result);
      if (!diff.settings().isEmpty()) {
        result.say(
            "Settings:\n  "
                + diff.settings().stream().map(Words::excerpt).collect(joining("\n  ")));
      }
    }
    return result;
  }

  private static List<TermChange> weightiestFirst(List<TermChange> changes) {
    return changes.stream()
        .sorted(
            Comparator.comparing((TermChange change) -> !latest(change).pinned())
                .thenComparingDouble(
                    change ->
                        -Math.abs(latest(change).polarity())
                            * Math.sqrt((double) latest(change).support())))
        .toList();
  }

  private static Entry latest(TermChange change) {
    return change.after().or(change::before).orElseThrow();
  }

  private static void list(
      String heading,
      List<TermChange> changes,
      int limit,
      @Nullable CorpusSummary reviews,
      Result result) {
    List<TermChange> shown = changes.stream().limit(limit).toList();
    if (shown.isEmpty()) {
      return;
    }
    List<List<String>> rows = new ArrayList<>();
    for (TermChange change : shown) {
      Entry entry = latest(change);
      rows.add(
          List.of(
              change.term(),
              Stream.of(change.before(), change.after())
                  .flatMap(Optional::stream)
                  .map(each -> Words.signed(each.polarity()))
                  .collect(joining(" -> ")),
              entry.pinned()
                  ? "a correction"
                  : use(entry, change.after().isPresent() ? reviews : null)));
    }
    result.say(
        heading
            + (shown.size() < changes.size()
                ? " (" + shown.size() + " of " + Words.number(changes.size()) + ")"
                : "")
            + ":\n"
            + Words.table("<><", rows));
  }

  /** Bare counts of each class would mislead, where most reviews are positive. */
  private static String use(Entry entry, @Nullable CorpusSummary reviews) {
    if (entry.support() == 0 || entry.unused()) {
      return "";
    }
    return reviews == null || reviews.positive() == 0 || reviews.negative() == 0
        ? "in " + Words.counted(entry.support(), "review")
        : String.format(
            Locale.ROOT,
            "in %5s of positive and %5s of negative reviews",
            Words.percent((double) entry.positiveReviews() / reviews.positive()),
            Words.percent((double) entry.negativeReviews() / reviews.negative()));
  }

  private static List<Result> json(List<TermChange> changes) {
    return changes.stream()
        .map(
            change ->
                new Result()
                    .put("term", change.term())
                    .put("before", change.before().map(Entry::polarity))
                    .put("after", change.after().map(Entry::polarity))
                    .put("pinned", latest(change).pinned())
                    .put("positive_reviews", latest(change).positiveReviews())
                    .put("negative_reviews", latest(change).negativeReviews()))
        .toList();
  }
}
