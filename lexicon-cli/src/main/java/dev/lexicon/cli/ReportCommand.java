package dev.lexicon.cli;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.eval.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "report",
    header = "Write a page for checking a lexicon: its opinions, examples and mistakes.",
    footer = {
      "  lexicon report reviews.csv --lexicon shop.tsv --out report.html",
      "  lexicon report reviews.csv --lexicon shop.tsv --held-out march.csv",
      "  lexicon report shop.tsv"
    })
final class ReportCommand extends Subcommand {
  @Parameters(
      arity = "0..2",
      paramLabel = "FILE",
      description = "Reviews to take examples from, a saved lexicon, or both.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = {"-l", "--lexicon"},
      order = 1,
      paramLabel = "LEXICON",
      description = InsightsCommand.LEXICON)
  List<Path> lexicons = new ArrayList<>();

  @Option(
      names = {"-o", "--out"},
      order = 2,
      paramLabel = "PAGE",
      description = "Default: report.html.")
  Path out = Path.of("report.html");

  @Option(
      names = "--held-out",
      order = 3,
      paramLabel = "REVIEWS",
      description = "Rated reviews that it was not learned from, to measure accuracy on.")
  @Nullable Path heldOut;

  @Option(
      names = "--prior",
      order = 4,
      paramLabel = "LEXICON",
      description = "An earlier lexicon to compare with.")
  @Nullable Path prior;

  @Option(names = "--title", order = 5, paramLabel = "TEXT", description = "The page's heading.")
  @Nullable String title;

  @Option(names = "--without-text", order = 6, description = "Quote no review.")
  boolean withoutText;

  @ArgGroup(validate = false, order = 100, heading = ReadingOptions.HEADING)
  ReadingOptions reading = new ReadingOptions();

  @Override
  void run() throws IOException {
    ReviewsAndLexicons given = ReviewsAndLexicons.of(files, lexicons, this);
    if (given.lexicons().size() > 1) {
      throw misuse("a report is about one lexicon; to compare it with another, use --prior");
    }
    requireWritable(files(given.lexicons(), given.reviews(), heldOut, prior, reading.rules), out);
    spareLexicons(out);
    requirePage(out);
    Report.Builder builder = job(Report.builder());
    set(title, builder::title);
    if (withoutText) {
      builder.withoutText();
    }
    boolean alone = given.reviews() == null && !given.lexicons().isEmpty();
    try (Corpus reviews =
        alone ? Corpus.of(List.of()) : new Input(given.reviews(), reading, this).read()) {
      reviews.requireOneLanguage();
      Lexicon lexicon =
          alone
              ? LexiconFlag.read(given.lexicons().get(0), reading.statedRules(this))
              : given.lexicons().isEmpty()
                  ? LexiconFlag.learn(reviews, this)
                  : LexiconFlag.forReviews(given.lexicons(), reviews);
      if (prior != null) {
        builder.prior(LexiconFlag.read(prior, lexicon.rules()));
      }
      if (heldOut == null) {
        builder.build().write(lexicon, reviews, out);
      } else {
        try (Corpus unseen = new Input(heldOut, reading, this).read()) {
          builder.build().write(lexicon, reviews, unseen, out);
        }
      }
    }
    print(
        new Result()
            .put("page", out)
            .say("Open the report in a browser: " + out.toAbsolutePath().normalize()));
  }
}
