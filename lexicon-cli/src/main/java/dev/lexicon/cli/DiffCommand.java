package dev.lexicon.cli;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.tools.LexiconDiff;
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
    name = "diff",
    header = "Show how two lexicons differ, and which texts get another label.",
    footer = {"  lexicon diff shop.tsv", "  lexicon diff old.tsv new.tsv --reviews tickets.csv"})
final class DiffCommand extends Subcommand {
  @Parameters(
      arity = "1..2",
      paramLabel = "LEXICON",
      description =
          "The earlier and the later one. One alone is compared with the built-in lexicon.")
  List<Path> lexicons = new ArrayList<>();

  @Option(
      names = "--reviews",
      order = 1,
      paramLabel = "FILE",
      description = "Texts to score with both.")
  @Nullable Path reviews;

  @Option(
      names = "--limit",
      order = 2,
      paramLabel = "N",
      description = "The most rows in each list. Default: 20.")
  int limit = 20;

  @ArgGroup(validate = false, order = 100, heading = ReadingOptions.HEADING)
  ReadingOptions reading = new ReadingOptions();

  @Override
  void run() throws IOException {
    set(limit, rows -> Checks.atLeast("limit", (int) rows, 0));
    List<Lexicon> both = LexiconFlag.read(lexicons, reading.statedRules(this));
    Lexicon later = both.get(both.size() - 1);
    Lexicon earlier = both.size() > 1 ? both.get(0) : LexiconFlag.builtIn(later.rules());
    LexiconDiff diff = LexiconDiff.between(earlier, later);
    Result result =
        Changes.of(
            diff,
            both.size() > 1 ? lexicons.get(0).toString() : LexiconFlag.builtInName(earlier),
            limit,
            true,
            null);
    if (reviews != null) {
      try (Corpus texts = new Input(reviews, reading, this).read()) {
        addLabelChanges(diff, texts, result);
      }
    }
    print(result);
  }

  private void addLabelChanges(LexiconDiff diff, Corpus texts, Result result) {
    List<List<String>> rows = new ArrayList<>();
    List<Result> first = new ArrayList<>();
    long[] count = {0};
    diff.labelChanges(texts)
        .forEach(
            change -> {
              if (count[0]++ < limit) {
                rows.add(
                    List.of(
                        Words.label(change.before().label())
                            + " -> "
                            + Words.label(change.after().label()),
                        Words.excerpt(change.text())));
                first.add(
                    new Result()
                        .put("text", change.text())
                        .put("before", change.before().label())
                        .put("after", change.after().label()));
              }
            });
    result
        .put("relabelled", count[0])
        .put("first_relabelled", first)
        .say(
            "Another label for "
                + Words.number(count[0])
                + " of "
                + Words.counted(texts.size(), "text")
                + (rows.isEmpty() ? "." : ":\n" + Words.table("<<", rows)));
  }
}
