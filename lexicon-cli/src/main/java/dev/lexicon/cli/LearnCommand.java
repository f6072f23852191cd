package dev.lexicon.cli;

import dev.lexicon.adapt.internal.ratings.Retraining;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Scorer;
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
      description = "Discard the file at --out, and its corrections.")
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
    requireWritable(
        files(List.of(), file, learning.corrections, learning.vectors),
        target,
        insights,
        page.aspects,
        page.tallies,
        page.findings);
    requireWritable(
        files(List.of(), learning.prior, reading.rules), insights, page.tallies, page.findings);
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
                Lexicon lexicon =
                    learn(part, LexiconFlag.inLanguage(target, part, reviews), corrections, result);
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

  private @Nullable Lexicon saved(Path target) throws IOException {
    return !overwrite && Input.isLexicon(target) ? Lexicon.read(target) : null;
  }

  private Lexicon learn(Corpus reviews, Path target, Corrections corrections, Result result)
      throws IOException {
    Lexicon saved = saved(target);
    if (saved != null && !saved.rules().language().equals(reviews.rules().language())) {
      throw LexiconFlag.mismatch(
          target, saved, reviews, "choose another --out, or discard it with --overwrite");
    }
    Lexicon builtIn = LexiconFlag.builtIn(reviews.rules());
    Lexicon prior =
        learning.prior != null ? LexiconFlag.read(learning.prior, reviews.rules()) : saved;
    String priorName =
        learning.prior != null
            ? learning.prior.toString()
            : saved != null ? target.toString() : LexiconFlag.builtInName(builtIn);
    terminal.note("Learning " + learning.method(reviews) + ", starting from " + priorName + ".");

    Lexicon lexicon = learning.learner(reviews, prior, corrections, this).learn(reviews);
    if (saved != null && learning.prior != null) {
      lexicon = lexicon.withEditsOf(saved).with(corrections);
    }
    if (overwrite) {
      lexicon.overwrite(target);
    } else {
      lexicon.write(target);
    }

    Lexicon before = saved != null ? saved : prior != null ? prior : builtIn;
    Lexicon start = Retraining.startOf(lexicon, prior != null ? prior : builtIn);
    boolean fromBuiltIn = start.equals(builtIn);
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
        .put("corrections", corrected)
        .add(
            "changes",
            Changes.of(
                LexiconDiff.between(before, lexicon),
                saved != null ? "the earlier " + target : priorName,
                ROWS_SHOWN,
                saved != null,
                reviews.summary()));
    addAccuracy(
        reviews,
        lexicon,
        start,
        fromBuiltIn
            ? LexiconFlag.builtInName(builtIn)
            : start.size() == 0 ? "an empty lexicon" : priorName,
        result);
    String sentence = TellingSentence.find(reviews, start, lexicon).orElse(null);
    if (sentence != null) {
      String was =
          "\n  Before learning it was " + Words.sentence(Scorer.of(start).score(sentence)) + ".";
      result.add(
          "example", Explanations.of("From the reviews: ", sentence, Scorer.of(lexicon), was));
    }
    return lexicon;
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
