package dev.lexicon.cli;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.eval.Evaluation;
import dev.lexicon.eval.Interval;
import dev.lexicon.eval.Metric;
import dev.lexicon.eval.Resampling;
import dev.lexicon.eval.ReviewEvaluator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "evaluate",
    header = "Measure lexicons on rated reviews, beside the built-in one.",
    description = "Use reviews that they were not learned from.",
    footer = {
      "  lexicon evaluate march.csv --lexicon shop.tsv",
      "  lexicon evaluate labelled.csv --lexicon old.tsv --lexicon new.tsv --with-neutral"
    })
final class EvaluateCommand extends Subcommand {
  /** Intervals on more take long, and tell no more. */
  private static final int MAX_REVIEWS = 50_000;

  @Parameters(
      paramLabel = "FILE",
      description = "Rated or labelled reviews, and any saved lexicons.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = {"-l", "--lexicon"},
      order = 1,
      paramLabel = "LEXICON",
      description = "A lexicon or word list to measure; repeat it for more.")
  List<Path> lexicons = new ArrayList<>();

  @Option(
      names = "--with-neutral",
      order = 2,
      description = "Judge three labels, a middle rating being neutral. Default: the sign alone.")
  boolean withNeutral;

  @Option(
      names = "--without",
      order = 3,
      paramLabel = "REVIEWS",
      description = "Leave out the reviews that are in this file too.")
  @Nullable Path without;

  @Option(
      names = "--sample",
      order = 4,
      paramLabel = "N",
      description = "Judge about so many reviews at most. Default: 50000.")
  int sample = MAX_REVIEWS;

  @ArgGroup(validate = false, order = 100, heading = ReadingOptions.HEADING)
  ReadingOptions reading = new ReadingOptions();

  @Override
  void run() throws IOException {
    set(sample, size -> Checks.atLeast("sample", (int) size, 1));
    ReviewsAndLexicons given = ReviewsAndLexicons.of(files, lexicons, this);
    try (Corpus reviews = new Input(given.reviews(), reading, this).read();
        Corpus seen = without == null ? null : new Input(without, reading, this).read()) {
      List<Locale> parts = reviews.languagesToSplit();
      for (Path path : parts.isEmpty() ? List.<Path>of() : given.lexicons()) {
        Lexicon lexicon = LexiconFlag.read(path, reviews.rules());
        if (!parts.contains(lexicon.rules().language())) {
          terminal.warn(
              path
                  + " is in "
                  + LexiconFlag.language(lexicon)
                  + ", as too few of the reviews are, so it is not measured.");
        }
      }
      print(
          EachLanguage.of(
              reviews,
              this,
              part -> {
                List<Path> paths = new ArrayList<>();
                for (Path path : given.lexicons()) {
                  Lexicon lexicon = LexiconFlag.read(path, reviews.rules());
                  if (part.equals(reviews)
                      || lexicon.rules().language().equals(part.rules().language())) {
                    paths.add(path);
                  }
                }
                return compare(testOf(part, seen).sample(sample), part, paths);
              }));
    }
  }

  private ReviewEvaluator testOf(Corpus reviews, @Nullable Corpus seen) {
    ReviewEvaluator test =
        withNeutral ? ReviewEvaluator.withNeutral(reviews) : ReviewEvaluator.of(reviews);
    if (seen == null) {
      return test;
    }
    // Reviews are matched by their words, so both files must be cut into words alike.
    try (Corpus part =
        seen.rules().equals(reviews.rules()) ? null : seen.in(reviews.rules().language())) {
      test = test.without(part == null ? seen : part);
    }
    if (test.size() == 0) {
      throw new IllegalStateException(
          "every rated review is in " + without + " too, so none is left to judge");
    }
    return test;
  }

  private Result compare(ReviewEvaluator test, Corpus reviews, List<Path> paths)
      throws IOException {
    Lexicon builtIn = LexiconFlag.builtIn(reviews.rules());
    Evaluation baseline = test.evaluate(builtIn);
    Metric main = withNeutral ? Metric.MACRO_F1 : Metric.BALANCED_ACCURACY;
    Resampling resampling =
        new Resampling(Resampling.DEFAULT.resamples(), Resampling.DEFAULT.confidence(), seed);
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "lexicon",
            withNeutral ? "macro F1" : "balanced accuracy",
            "95% interval",
            "accuracy",
            "positive right",
            "negative right"));
    List<Result> measured = new ArrayList<>();
    List<String> remarks = new ArrayList<>();
    for (int i = -1; i < paths.size(); i++) {
      String name = i >= 0 ? paths.get(i).toString() : builtIn.size() > 0 ? "built-in" : "empty";
      Lexicon lexicon = i < 0 ? builtIn : LexiconFlag.forReviews(List.of(paths.get(i)), reviews);
      Evaluation evaluation = i < 0 ? baseline : test.evaluate(lexicon);
      Interval interval = evaluation.interval(main, resampling);
      boolean seen = i >= 0 && without == null && Adaptation.hasSeen(lexicon, reviews);
      rows.add(
          List.of(
              name + (seen ? " (seen)" : ""),
              Words.percent(interval.value()),
              Words.range(interval),
              Words.percent(evaluation.accuracy()),
              Words.percent(evaluation.value(Metric.POSITIVE_RECALL)),
              Words.percent(evaluation.value(Metric.NEGATIVE_RECALL))));
      Result result = new Result().put("lexicon", name).put("learned_from_these", seen);
      evaluation
          .mainMetrics()
          .forEach(
              metric ->
                  result.put(metric.name().toLowerCase(Locale.ROOT), evaluation.value(metric)));
      measured.add(result.put("interval", interval));
      if (seen) {
        remarks.add(
            name
                + " was learned from some of these reviews, so its figures are too high.\nFor honest ones, leave those out with --without FILE, or use other reviews.");
      } else if (i >= 0) {
        Interval gain = evaluation.gain(baseline, main, resampling);
        result.put("gain", gain);
        remarks.add(
            String.format(
                Locale.ROOT,
                "%s is %.1f points %s %s (%+.1f to %+.1f)%s.",
                name,
                100 * Math.abs(gain.value()),
                gain.value() < 0 ? "below" : "above",
                LexiconFlag.builtInName(builtIn),
                100 * gain.low(),
                100 * gain.high(),
                gain.low() <= 0 && gain.high() >= 0 ? ", which may be chance" : ""));
      }
    }
    Result result =
        new Result()
            .put("language", reviews.rules().language().toLanguageTag())
            .put("reviews", baseline.size())
            .put("lexicons", measured)
            .say(
                "On "
                    + Words.counted(
                        baseline.size(), withNeutral ? "review" : "positive or negative review")
                    + ":\n"
                    + Words.table("<><>>>", rows));
    remarks.forEach(result::say);
    return result;
  }
}
