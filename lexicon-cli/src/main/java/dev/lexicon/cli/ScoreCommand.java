package dev.lexicon.cli;

import static java.util.stream.Collectors.joining;

import dev.lexicon.core.Label;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.core.job.ProgressListener;
import dev.lexicon.core.rows.FileScorer;
import dev.lexicon.core.rows.ScoredFile;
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
    name = "score",
    header = "Add a score and a label to every row of a file.",
    description = {
      "The score runs from -1 to 1. The label is POSITIVE, NEGATIVE, NEUTRAL or NO_EVIDENCE. Your rows and columns stay as they are. On a pipe, each line is answered at once. With --json and no --out, the rows come as JSON Lines."
    },
    footer = {
      "  lexicon score tickets.csv --lexicon shop.tsv --out scored.csv",
      "  lexicon score survey.xlsx --reasons --out scored.csv",
      "  echo '{\"id\": 7, \"text\": \"Rude staff\"}' | lexicon score"
    })
final class ScoreCommand extends Subcommand {
  static final String LEXICON =
      "A lexicon or word list; repeat it for more languages. Default: the built-in one of each text's language.";

  @Parameters(arity = "0..1", paramLabel = "FILE", description = Input.DESCRIPTION)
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
      paramLabel = "FILE",
      description =
          "A .csv, .tsv, .jsonl or .json file, perhaps with .gz. Default: standard output.")
  @Nullable Path out;

  @Option(names = "--reasons", order = 3, description = "Add the opinions behind each score.")
  boolean reasons;

  @Option(
      names = "--aspects",
      order = 4,
      paramLabel = "FILE",
      description = "Add what each text says of these aspects, as saved by insights --aspects.")
  @Nullable Path aspects;

  @Option(
      names = "--language-column",
      order = 5,
      description = "Add the language that each text was scored in.")
  boolean languageColumn;

  @Option(
      names = "--decimal-comma",
      order = 6,
      description = "Write scores as 0,25, for a spreadsheet that expects it.")
  boolean decimalComma;

  @ArgGroup(validate = false, order = 100, heading = ReadingOptions.HEADING)
  ReadingOptions reading = new ReadingOptions();

  @Override
  void run() throws IOException {
    Input input = new Input(file, reading, this);
    Path target = out == null || out.toString().matches("-|/dev/stdout") ? null : out;
    requireWritable(files(lexicons, aspects, reading.rules), target);
    spareLexicons(target);
    FileScorer.Builder builder = job(FileScorer.builder());
    if (!lexicons.isEmpty()) {
      builder.scorer(Scorer.ofAll(LexiconFlag.read(lexicons, input.rules)));
    }
    if (reasons) {
      builder.reasons();
    }
    if (aspects != null) {
      builder.aspects(Aspects.read(aspects));
    }
    if (languageColumn) {
      builder.languageColumn();
    }
    if (decimalComma) {
      builder.decimalComma();
    }
    if (target == null) {
      builder.progress(ProgressListener.NONE); // The rows may be going to the same terminal.
      tell((json ? builder.json() : builder).build().score(input.open(), terminal.out), "");
      return;
    }
    ScoredFile scored = builder.build().score(input.open(), target);
    tell(
        scored,
        "\nSaved "
            + target
            + ", with new fields: "
            + String.join(", ", scored.addedFields())
            + ".");
    if (json) {
      print(
          new Result()
              .put("file", target)
              .put("rows", scored.scored())
              .put("labels", scored.labels())
              .put("broken", scored.broken())
              .put("left_out", scored.leftOut())
              .put("run_on", scored.runOn())
              .put("text_fields", scored.textFields())
              .put("added", scored.addedFields()));
    }
  }

  private void tell(ScoredFile scored, String saved) {
    String labels =
        scored.labels().entrySet().stream()
            .filter(count -> count.getValue() > 0)
            .map(
                count ->
                    Words.number(count.getValue())
                        + (count.getKey() == Label.NO_EVIDENCE ? " with " : " ")
                        + Words.label(count.getKey()))
            .collect(joining(", "));
    terminal.note(
        "Scored "
            + Words.counted(scored.scored(), "row")
            + (scored.textFields().isEmpty() ? "" : " by " + Words.quoted(scored.textFields()))
            + (labels.isEmpty() ? "" : ": " + labels)
            + "."
            + saved);
    if (5 * scored.labels().getOrDefault(Label.NO_EVIDENCE, 0L) > scored.scored()) {
      terminal.note(
          "No evidence means an empty text, only unknown words, or a language that no lexicon is in.");
    }
    if (scored.addedFields().stream().filter(name -> name.endsWith("score")).count() > 1) {
      terminal.warn(
          "Some later rows have a field of the same name already, so the new ones differ between rows: "
              + String.join(", ", scored.addedFields())
              + ".");
    } else if (!scored.addedFields().contains("score")) {
      terminal.warn(
          "The input has a field of the same name already, so the new ones are "
              + String.join(", ", scored.addedFields())
              + ".");
    }
    if (!scored.leftOut().isEmpty()) {
      terminal.warn(
          scored.leftOut().entrySet().stream()
              .map(part -> part.getKey().counted(part.getValue()))
              .collect(joining(", ", "Not scored: ", ".")));
    }
    if (scored.runOn() > 0) {
      terminal.warn(Words.runOn(scored.runOn(), scored.firstRunOn()));
    }
    if (scored.broken() > 0) {
      terminal.warn(
          "Passed on " + Words.counted(scored.broken(), "broken row") + " without a score.");
    }
  }
}
