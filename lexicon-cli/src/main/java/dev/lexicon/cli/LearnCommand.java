package dev.lexicon.cli;

import dev.lexicon.adapt.internal.ratings.Retraining;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.Sentiment;
import dev.lexicon.core.internal.prior.InheritedRules;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.tools.LexiconDiff;
import dev.lexicon.eval.outcome.HeldOutAccuracy;
import dev.lexicon.eval.outcome.TellingSentence;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "learn",
    header = "Learn a lexicon from your reviews, with ratings or without.",
    description = {
      "The lexicon is a table that you can read and correct in a spreadsheet. Learning over it again keeps your corrections. Reviews in several languages give a file for each."
    },
    footer = {
      "  lexicon learn reviews.csv --out shop.tsv",
      "  lexicon learn reviews.csv --insights insights.html",
      "  lexicon learn survey.xlsx --text-field Comment --rating-field NPS --rating-cuts 6,9"
    })
final class LearnCommand extends Subcommand {
  private static final int ROWS_SHOWN = 10;

  @Parameters(arity = "0..1", paramLabel = "REVIEWS", description = Input.DESCRIPTION)
  @Nullable Path file;

  @Option(
      names = {"-o", "--out"},
      order = 1,
      paramLabel = "LEXICON",
      description = "Default: NAME.lexicon.tsv, for NAME.csv.")
  @Nullable Path out;

  @Option(
      names = "--insights",
      order = 2,
      paramLabel = "PAGE",
      description = "Also write the page of what customers complain about.")
  @Nullable Path insights;

  @Option(
      names = "--overwrite",
      order = 3,
      description =
          "Save even if that brings back deleted rows, or replaces another kind of file. Corrections are kept; to start afresh, delete the file.")
  boolean overwrite;

  @ArgGroup(validate = false, order = 100, heading = "%nLearning:%n")
  LearningOptions learning = new LearningOptions();

  @ArgGroup(validate = false, order = 101, heading = "%nThe page, with --insights:%n")
  InsightOptions page = new InsightOptions();

  @ArgGroup(validate = false, order = 102, heading = ReadingOptions.HEADING)
  ReadingOptions reading = new ReadingOptions();

  @Override
  void run() throws IOException {
    Input input = new Input(file, reading, this);
    Path target = out != null ? out : input.resultName(".lexicon.tsv");
    List<Path> inputs = files(List.of(), file, learning.corrections, learning.vectors);
    requireWritable(inputs, target, insights, page.aspects, page.tallies, page.findings);
    spareLexicons(insights, page.tallies, page.findings);
    requirePage(insights);
    if (insights == null && page.isSet()) {
      throw misuse("options of the page need --insights, such as --insights insights.html");
    }
    Lexicon saved = saved(target);
    if (input.rules == null && saved != null && !cutsAsUsual(saved)) {
      input.rules = saved.rules();
    }
    Corrections corrections =
        learning.corrections == null ? Corrections.none() : Corrections.read(learning.corrections);
    try (Corpus reviews = input.read(page.groupBy, insights != null && !page.noGuessing)) {
      print(
          EachLanguage.of(
              reviews,
              this,
              part -> {
                Result result = new Result();
                Path own = fileFor(target, part, reviews);
                requireWritable(inputs, own);
                Lexicon lexicon = learn(part, own, !part.equals(reviews), corrections, result);
                return insights == null
                    ? result
                    : result.add(
                        "insights",
                        page.write(part, reviews, lexicon, input.group, insights, this));
              }));
    }
  }

  /** Returns whether reviews that are read as usual suit a lexicon, whose rules may be edited. */
  private static boolean cutsAsUsual(Lexicon lexicon) {
    try {
      InheritedRules.of(lexicon, TextRules.of(lexicon.rules().language()));
      return true;
    } catch (IllegalStateException e) {
      return false;
    }
  }

  private static @Nullable Lexicon saved(Path file) throws IOException {
    return Input.isLexicon(file) ? Lexicon.read(file) : null;
  }

  /** A language keeps the file that it has, with its corrections, however the mix changes. */
  private static Path fileFor(Path named, Corpus part, Corpus whole) throws IOException {
    Lexicon saved = saved(named);
    boolean suits = saved != null && new Named(saved, "").suits(part);
    Path own = LexiconFlag.inLanguage(named, part);
    return suits || (part.equals(whole) && !Input.isLexicon(own)) ? named : own;
  }

  /** A lexicon, and what to call it. */
  private record Named(Lexicon lexicon, String name) {
    boolean suits(Corpus reviews) {
      return lexicon.rules().language().equals(reviews.rules().language());
    }
  }

  /** Returns the lexicon that is replaced. */
  private @Nullable Named earlier(Corpus reviews, Path target) throws IOException {
    Lexicon saved = saved(target);
    Named earlier = saved == null ? null : new Named(saved, "the earlier " + target);
    if (earlier == null || earlier.suits(reviews)) {
      return earlier;
    }
    throw LexiconFlag.mismatch(
        target, earlier.lexicon(), reviews, "choose another --out, or delete it");
  }

  /** Of several languages, only its own starts from the prior. */
  private @Nullable Named statedPrior(Corpus reviews, boolean several) throws IOException {
    Path path = learning.prior;
    if (path == null) {
      return null;
    }
    Named prior = new Named(LexiconFlag.read(path, reviews.rules()), path.toString());
    return several && prior.lexicon().size() > 0 && !prior.suits(reviews) ? null : prior;
  }

  private Lexicon learn(
      Corpus reviews, Path target, boolean several, Corrections corrections, Result result)
      throws IOException {
    Lexicon general = LexiconFlag.builtIn(reviews.rules());
    Named builtIn = new Named(general, LexiconFlag.builtInName(general));
    Named earlier = earlier(reviews, target);
    Named stated = statedPrior(reviews, several);
    Named given = stated != null ? stated : earlier;
    Named prior = given != null ? given : builtIn;
    terminal.note("Learning " + learning.method(reviews) + ", starting from " + prior.name() + ".");

    Lexicon lexicon =
        learning
            .learner(reviews, given == null ? null : given.lexicon(), corrections, this)
            .learn(reviews);
    if (earlier != null && stated != null) {
      lexicon = lexicon.withEditsOf(earlier.lexicon()).with(corrections);
    }
    if (overwrite) {
      lexicon.overwrite(target);
    } else {
      lexicon.write(target);
    }

    addSummary(reviews, lexicon, target, result);
    Named before = earlier != null ? earlier : prior;
    result.add(
        "changes",
        Changes.of(
            LexiconDiff.between(before.lexicon(), lexicon),
            before.name(),
            ROWS_SHOWN,
            earlier != null,
            reviews.summary()));
    Lexicon start = Retraining.startOf(lexicon, prior.lexicon());
    addAccuracy(
        reviews,
        lexicon,
        start,
        start.equals(general) || start.size() == 0 ? LexiconFlag.builtInName(start) : prior.name(),
        result);
    addExample(reviews, lexicon, start, result);
    return lexicon;
  }

  private void addSummary(Corpus reviews, Lexicon lexicon, Path target, Result result) {
    int corrected = lexicon.corrections().pins().size() + lexicon.corrections().removed().size();
    result
        .say(
            "Saved "
                + target
                + ": "
                + Words.counted(lexicon.opinions().size(), "opinion")
                + " and "
                + Words.counted(lexicon.cues().size(), "cue")
                + ", learned "
                + learning.method(reviews)
                + "."
                + (corrected == 0
                    ? ""
                    : "\nIt keeps your " + Words.counted(corrected, "correction") + "."))
        .put("lexicon", target)
        .put("language", reviews.rules().language().toLanguageTag())
        .put("method", lexicon.provenance().get("method"))
        .put("reviews", reviews.size())
        .put("opinions", lexicon.opinions().size())
        .put("cues", lexicon.cues().size())
        .put("corrections", corrected);
  }

  private static void addExample(Corpus reviews, Lexicon lexicon, Lexicon start, Result result) {
    String sentence = TellingSentence.find(reviews, start, lexicon).orElse(null);
    if (sentence != null) {
      Scorer scorer = Scorer.of(lexicon);
      Sentiment was = Scorer.of(start).score(sentence);
      String change =
          was.label() == scorer.score(sentence).label()
              ? ""
              : "\n  Before learning: " + Words.sentence(was);
      result.add("example", Explanations.of("From the reviews: ", sentence, scorer, change));
    }
  }

  private void addAccuracy(
      Corpus reviews, Lexicon lexicon, Lexicon start, String startName, Result result)
      throws IOException {
    boolean rated = Input.isRated(reviews.summary());
    HeldOutAccuracy accuracy =
        !rated
            ? null
            : HeldOutAccuracy.of(
                    reviews,
                    lexicon,
                    start,
                    learning.learner(reviews, start, Corrections.none(), this))
                .orElse(null);
    if (accuracy == null) {
      String why =
          !rated
              ? "that takes ratings"
              : lexicon.provenance().containsKey("ratings")
                  ? "of the ratings, " + lexicon.provenance().get("ratings")
                  : Math.min(reviews.summary().positive(), reviews.summary().negative()) < 50
                      ? "there are too few positive or negative reviews to hold some out"
                      : startName + " may have seen these reviews";
      result
          .put("accuracy", (Object) null)
          .say(
              "Accuracy was not measured: "
                  + why
                  + ".\nTo measure it on other, rated reviews, use lexicon evaluate.");
      return;
    }
    result
        .put(
            "accuracy",
            new Result()
                .put("before", accuracy.before())
                .put("after", accuracy.after())
                .put("reviews", accuracy.reviews())
                .put("folds", accuracy.folds()))
        .say(
            "Accuracy on held-out reviews, with positive and negative ones counting equally:\n"
                + Words.table(
                    "<><<",
                    List.of(
                        List.of(
                            "before",
                            Words.percent(accuracy.before().value()),
                            "(" + Words.range(accuracy.before()) + ")",
                            startName
                                + ", on "
                                + Words.counted(accuracy.reviewsBefore(), "review")),
                        List.of(
                            "after",
                            Words.percent(accuracy.after().value()),
                            "(" + Words.range(accuracy.after()) + ")",
                            "on "
                                + Words.counted(accuracy.reviews(), "review")
                                + (accuracy.folds() > 1
                                    ? ", holding out a fifth at a time"
                                    : "")))));
  }
}
