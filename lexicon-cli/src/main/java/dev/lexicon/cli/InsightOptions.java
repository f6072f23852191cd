package dev.lexicon.cli;

import static java.util.stream.Collectors.joining;

import dev.lexicon.adapt.AspectDiscovery;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.eval.Interval;
import dev.lexicon.eval.insight.Finding;
import dev.lexicon.eval.insight.Insights;
import dev.lexicon.eval.insight.Period;
import dev.lexicon.eval.insight.Summary;
import dev.lexicon.eval.insight.Tally;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the page of insights, which two commands write. */
final class InsightOptions {
  private static final int ROWS_SHOWN = 5;

  @Option(
      names = "--group-by",
      paramLabel = "NAME",
      description = "The field to compare by. Default: one such as product, if its values repeat.")
  @Nullable String groupBy;

  @Option(
      names = "--no-guessing",
      description = "Use no dates or groups unless an option names their field.")
  boolean noGuessing;

  @Option(
      names = "--period",
      paramLabel = "UNIT",
      description = "week, month, quarter or year. Default: what suits the dates.")
  @Nullable String period;

  @Option(
      names = "--aspects",
      paramLabel = "FILE",
      description = "Save the aspects found, to edit or to score with. Edits in it are kept.")
  @Nullable Path aspects;

  @Option(
      names = "--aspect",
      paramLabel = "NAME=WORDS",
      description = "Name an aspect yourself, such as battery=charge,runtime. Repeat it for each.")
  List<String> named = new ArrayList<>();

  @Option(names = "--max-aspects", paramLabel = "N", description = "Default: 24.")
  @Nullable Integer maxAspects;

  @Option(names = "--title", paramLabel = "TEXT", description = "The page's heading.")
  @Nullable String title;

  @Option(names = "--without-text", description = "Quote no review.")
  boolean withoutText;

  @Option(names = "--tallies", paramLabel = "CSV", description = "Also save every count.")
  @Nullable Path tallies;

  @Option(
      names = "--findings",
      paramLabel = "CSV",
      description = "Also save what changed, and what sets groups apart.")
  @Nullable Path findings;

  boolean isSet() {
    return !named.isEmpty()
        || Stream.<@Nullable Object>of(
                groupBy, period, aspects, maxAspects, title, tallies, findings)
            .anyMatch(Objects::nonNull);
  }

  /** Writes the files for some reviews, which may be one language's part of the input. */
  Result write(
      Corpus reviews,
      Corpus whole,
      Lexicon lexicon,
      @Nullable String group,
      Path page,
      Subcommand command)
      throws IOException {
    Insights.Builder insights = command.job(Insights.builder());
    command.set(group, insights::groupBy);
    command.set(
        period,
        unit -> insights.period(ReadingOptions.choice("period", unit, Period.Unit.values())));
    command.set(title, insights::title);
    if (withoutText) {
      insights.withoutText();
    }
    UnaryOperator<Path> own = file -> LexiconFlag.inLanguage(file, reviews, whole);
    Aspects found =
        discover(reviews, lexicon, aspects == null ? null : own.apply(aspects), command);
    Summary summary = insights.build().summarise(reviews, AspectScorer.of(lexicon, found));
    summary.writeHtml(own.apply(page));
    if (tallies != null) {
      summary.writeCsv(own.apply(tallies));
    }
    if (findings != null) {
      summary.writeFindingsCsv(own.apply(findings));
    }
    String others =
        Subcommand.files(List.of(), aspects, tallies, findings).stream()
            .map(own)
            .map(Path::toString)
            .collect(joining(", "));
    return describe(summary)
        .put("page", own.apply(page))
        .put("group_by", group)
        .say(
            (others.isEmpty() ? "" : "Saved " + others + ".\n")
                + "Open the insights in a browser: "
                + own.apply(page).toAbsolutePath().normalize());
  }

  private Aspects discover(Corpus reviews, Lexicon lexicon, @Nullable Path file, Subcommand command)
      throws IOException {
    AspectDiscovery.Builder discovery = command.job(AspectDiscovery.builder());
    command.set(maxAspects, discovery::maxAspects);
    for (String aspect : named) {
      command.set(
          aspect.split("\\s*[=,]\\s*"),
          words ->
              discovery.aspect(
                  words.length == 0 ? "" : words[0],
                  Stream.of(words).skip(1).toArray(String[]::new)));
    }
    if (file != null && Files.exists(file) && Files.size(file) > 0) {
      discovery.prior(Aspects.read(file));
    }
    Aspects found = discovery.build().discover(reviews, lexicon);
    if (file != null) {
      found.write(file);
    }
    return found;
  }

  private static Result describe(Summary summary) {
    List<Tally> all = summary.aspects().stream().map(summary::tally).toList();
    Result result =
        new Result()
            .put("reviews", summary.reviews())
            .put("aspects", all.stream().map(InsightOptions::json).toList())
            .put("changes", summary.changes().stream().map(InsightOptions::json).toList())
            .put(
                "distinctions", summary.distinctions().stream().map(InsightOptions::json).toList());
    List<List<String>> rows =
        all.stream()
            .filter(tally -> tally.complaining() > 0)
            .limit(ROWS_SHOWN)
            .map(
                tally ->
                    List.of(
                        summary.label(tally.aspect()),
                        Words.counted(tally.complaining(), "review"),
                        tally
                            .starsOnAverage()
                            .filter(cost -> cost.low() > 0)
                            .map(cost -> Words.signed(-cost.value()))
                            .orElse(""),
                        tally.complaints().opinions().keySet().stream()
                            .limit(3)
                            .collect(joining(", "))))
            .toList();
    result.say(
        rows.isEmpty()
            ? "No complaint is common enough to list."
            : "Top complaints"
                + (rows.get(0).get(2).isEmpty() ? "" : ", and what each does to the average rating")
                + ":\n"
                + Words.table("<>><", rows));
    List<String> changes =
        summary.changes().stream().limit(3).map(change -> describe(change, summary)).toList();
    return changes.isEmpty()
        ? result
        : result.say("What changed:\n  " + String.join("\n  ", changes));
  }

  private static String describe(Finding change, Summary summary) {
    List<Period> periods = change.periods();
    return change.group().map(group -> group + ": ").orElse("")
        + Math.round(100 * change.share().value())
        + "% complain of "
        + change
            .word()
            .map(word -> '"' + word + '"')
            .orElseGet(() -> summary.label(change.aspect()))
        + (periods.size() > 1 ? " from " + periods.get(0) + " to " : " in ")
        + periods.get(periods.size() - 1)
        + ", against "
        + Math.round(100 * change.usualShare())
        + "% at other times";
  }

  private static Result json(Tally tally) {
    return new Result()
        .put("aspect", tally.aspect())
        .put("mentioning", tally.mentioning())
        .put("complaining", tally.complaining())
        .put("praising", tally.praising())
        .put("stars_lost_on_average", tally.starsOnAverage().map(Interval::value))
        .put("complaints", tally.complaints().opinions());
  }

  private static Result json(Finding finding) {
    return new Result()
        .put("aspect", finding.aspect())
        .put("word", finding.word())
        .put("group", finding.group())
        .put("periods", finding.periods())
        .put("worse", finding.worse())
        .put("share", finding.share())
        .put("usual_share", finding.usualShare());
  }
}
