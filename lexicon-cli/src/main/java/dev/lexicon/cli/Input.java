package dev.lexicon.cli;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.CorpusBuilder;
import dev.lexicon.core.corpus.CorpusSummary;
import dev.lexicon.core.internal.language.LanguageShares;
import dev.lexicon.core.internal.lexiconfile.LexiconFiles;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.rows.UsualFields;
import dev.lexicon.core.text.TextRules;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The reviews that a command was given: it opens them, and tells what was found. */
final class Input {
  static final String STANDARD = "standard input";
  static final String DESCRIPTION =
      "CSV, TSV, JSON, .xlsx or plain lines, gzipped or not; a folder; or - for standard input.";

  private final Subcommand command;
  private final ReadingOptions options;
  private final @Nullable Path path;
  @Nullable TextRules rules;

  /** The field that the reviews are grouped by, once they have been read. */
  @Nullable String group;

  /** No path, or "-", is standard input. */
  Input(@Nullable Path path, ReadingOptions options, Subcommand command) throws IOException {
    if (path == null && command.terminal.typing) {
      throw command.misuse("name a file of reviews, or - to read standard input");
    }
    this.path = path == null || path.toString().matches("-|/dev/stdin") ? null : path;
    this.options = options;
    this.command = command;
    if (this.path != null && !Files.exists(this.path)) {
      throw new NoSuchFileException(this.path.toString());
    }
    if (this.path != null && isLexicon(this.path)) {
      throw command.misuse(path + " is a lexicon or aspects file, but reviews were expected here");
    }
    rules = options.statedRules(command);
  }

  static boolean isLexicon(Path file) throws IOException {
    try {
      return LexiconFiles.isOurs(file);
    } catch (FileFormatException e) {
      return false; // Its own reader will say what is wrong with it.
    }
  }

  private boolean isStream() {
    return path == null || !(Files.isRegularFile(path) || Files.isDirectory(path));
  }

  String name() {
    return path == null ? STANDARD : path.toString();
  }

  /** Returns a name in the current folder for a result: reviews.csv gives reviews.lexicon.tsv. */
  Path resultName(String ending) {
    Path name = path == null || isStream() ? null : path.toAbsolutePath().normalize().getFileName();
    return Path.of(
        (name == null
                ? "reviews"
                : name.toString().replaceFirst("(?i)(?<=.)(\\.\\w+)?(\\.gz|\\.zip)?$", ""))
            + ending);
  }

  CorpusBuilder open() {
    CorpusBuilder builder;
    try {
      builder =
          path == null
              ? Corpus.from(command.terminal.in())
              : isStream()
                  ? Corpus.from(command.terminal.stoppable(new FileInputStream(path.toFile())))
                  : Corpus.from(path);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    command.set(rules, builder::rules);
    return options.applyTo(command.job(builder), command);
  }

  Corpus read() throws IOException {
    return read(null, false);
  }

  /** Reads with a field to group by. If guessing, that and the dates are found where not stated. */
  Corpus read(@Nullable String groupBy, boolean guessing) throws IOException {
    UsualFields usual = guessing && !isStream() ? UsualFields.of(open()) : UsualFields.NONE;
    group = groupBy != null ? groupBy : usual.group().orElse(null);
    String date = options.dateField != null ? options.dateField : usual.date().orElse(null);
    Supplier<CorpusBuilder> builder = () -> group == null ? open() : open().keepFields(group);
    List<String> lines = new ArrayList<>();
    Corpus corpus;
    if (options.dateField != null || options.dateFormat != null) {
      corpus = (date == null ? builder.get() : builder.get().dateField(date)).read();
    } else {
      corpus =
          usual.read(
              builder,
              why ->
                  command.terminal.warn(
                      "The dates in \""
                          + date
                          + "\" are not used: "
                          + new Messages(command.spec).of(why)
                          + "."));
    }
    CorpusSummary summary = corpus.summary();
    lines.add("Read " + Words.counted(summary.reviews(), "review") + " from " + name() + ".");
    lines.add(
        "  text     "
            + from(summary.textFields())
            + LanguageShares.describe(summary.language(), summary.languages()));
    lines.add("  ratings  " + ratings(summary));
    if (summary.firstDate().isPresent() && date != null) {
      lines.add(
          "  dates    "
              + from(List.of(date))
              + summary.firstDate().get()
              + " to "
              + summary.lastDate().orElseThrow()
              + part(summary.undated(), "without"));
    }
    if (group != null) {
      lines.add(
          "  groups   "
              + Words.quoted(List.of(group))
              + (groupBy == null ? "; --group-by names another field" : ""));
    }
    StringJoiner unused = new StringJoiner(", ", "  unused   ", "").setEmptyValue("");
    if (summary.duplicates() > 0) {
      unused.add(Words.counted(summary.duplicates(), "duplicate"));
    }
    if (summary.empty() > 0) {
      unused.add(Words.counted(summary.empty(), "row") + " without text");
    }
    summary.leftOut().forEach((what, count) -> unused.add(what.counted(count)));
    lines.add(unused.toString());
    command.terminal.note(String.join("\n", lines).strip());
    warnOfLosses(summary);
    return rules == null || summary.languages().size() < 2 ? corpus : inOwnLanguage(corpus);
  }

  private Corpus inOwnLanguage(Corpus whole) {
    try (whole) {
      Corpus part = whole.in(whole.rules().language());
      command.terminal.note(
          "Only the "
              + Words.counted(part.size(), "review")
              + " in "
              + LanguageShares.name(part.rules().language())
              + " are used.");
      return part;
    }
  }

  private void warnOfLosses(CorpusSummary summary) {
    if (summary.skipped() > 0) {
      command.terminal.warn(
          "Skipped "
              + Words.counted(summary.skipped(), "broken record")
              + ". The first: "
              + new Messages(command.spec).of(summary.firstSkipped().get(0).split("; ", -1)[0])
              + ".");
    }
    if (summary.runOn() > 0) {
      command.terminal.warn(Words.runOn(summary.runOn(), summary.firstRunOn()));
    }
  }

  static boolean isRated(CorpusSummary summary) {
    return summary.used() + summary.middle() + summary.unclear() > 0;
  }

  private String ratings(CorpusSummary summary) {
    if (!isRated(summary)) {
      return options.ignoreRatings
          ? "ignored"
          : "none found; if a field holds them, name it with --rating-field";
    }
    return from(summary.ratingFields())
        + (summary.unclear() > 0
            ? "on an unclear scale"
            : summary.scale().map(scale -> scale + ": ").orElse("")
                + Words.number(summary.positive())
                + " positive, "
                + Words.number(summary.negative())
                + " negative"
                + part(summary.middle(), "in the middle")
                + part(summary.unrated(), "unrated"));
  }

  private static String from(List<String> fields) {
    return fields.isEmpty() ? "" : Words.quoted(fields) + ", ";
  }

  private static String part(long count, String what) {
    return count == 0 ? "" : ", " + Words.number(count) + " " + what;
  }
}
