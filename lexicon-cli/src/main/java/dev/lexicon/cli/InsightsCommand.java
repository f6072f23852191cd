package dev.lexicon.cli;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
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
    name = "insights",
    header = "Write a page of what customers complain about, and what changed.",
    description =
        "It finds the aspects that reviews talk about, and uses their dates and products where the file has them.",
    footer = {
      "  lexicon insights reviews.csv",
      "  lexicon insights reviews.csv --group-by product --out insights.html",
      "  lexicon insights reviews.csv --lexicon shop.tsv --aspects aspects.tsv"
    })
final class InsightsCommand extends Subcommand {
  static final String LEXICON = "The lexicon to use. Default: one is learned from the reviews.";

  @Parameters(arity = "0..1", paramLabel = "REVIEWS", description = Input.DESCRIPTION)
  @Nullable Path file;

  @Option(
      names = {"-l", "--lexicon"},
      order = 1,
      paramLabel = "LEXICON",
      description = LEXICON)
  List<Path> lexicons = new ArrayList<>();

  @Option(
      names = {"-o", "--out"},
      order = 2,
      paramLabel = "PAGE",
      description = "Default: NAME.insights.html, for NAME.csv.")
  @Nullable Path out;

  @ArgGroup(validate = false, order = 100, heading = "%nThe page:%n")
  InsightOptions page = new InsightOptions();

  @ArgGroup(validate = false, order = 101, heading = ReadingOptions.HEADING)
  ReadingOptions reading = new ReadingOptions();

  @Override
  void run() throws IOException {
    Input input = new Input(file, reading, this);
    Path target = out != null ? out : input.resultName(".insights.html");
    requireWritable(
        files(lexicons, file, reading.rules), target, page.aspects, page.tallies, page.findings);
    spareLexicons(target, page.tallies, page.findings);
    requirePage(target);
    try (Corpus reviews = input.read(page.groupBy, !page.noGuessing)) {
      print(
          EachLanguage.of(
              reviews,
              this,
              part -> {
                Lexicon lexicon =
                    lexicons.isEmpty()
                        ? LexiconFlag.learn(part, this)
                        : LexiconFlag.forReviews(lexicons, part);
                return page.write(part, reviews, lexicon, input.group, target, this);
              }));
    }
  }
}
