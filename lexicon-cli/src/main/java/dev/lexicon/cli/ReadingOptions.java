package dev.lexicon.cli;

import static java.util.stream.Collectors.joining;

import dev.lexicon.core.CorpusBuilder;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.corpus.CorpusFormat;
import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.internal.language.LanguageShares;
import dev.lexicon.core.text.TextRules;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read reviews: the same in every command, and each named after its builder's method. */
final class ReadingOptions {
  static final String HEADING =
      "%nReading the input (rarely needed; an error names the one to set):%n";

  @Option(
      names = "--text-field",
      paramLabel = "NAME",
      description = "The column or key with the text.")
  @Nullable String textField;

  @Option(
      names = "--text-fields",
      paramLabel = "NAME",
      split = ",",
      description = "Several to join, such as title,body.")
  String @Nullable [] textFields;

  @Option(
      names = "--rating-field",
      paramLabel = "NAME",
      description = "The one with the rating or label.")
  @Nullable String ratingField;

  @Option(
      names = "--rating-scale",
      paramLabel = "WORST,BEST",
      description = "Such as 1,5; or 1,0 where 1 marks a complaint.")
  @Nullable String ratingScale;

  @Option(
      names = "--rating-cuts",
      paramLabel = "LAST,FIRST",
      description = "The last negative and first positive rating: 6,9 for NPS.")
  @Nullable String ratingCuts;

  @Option(
      names = "--rating-labels",
      paramLabel = "VALUE=LABEL",
      split = ",",
      hideParamSyntax = true,
      description = "Such as praise=positive,rant=negative,0=no-evidence.")
  @Nullable Map<String, String> ratingLabels;

  @Option(
      names = "--rating-numbers",
      paramLabel = "VALUE=NUMBER",
      split = ",",
      hideParamSyntax = true,
      description = "Such as ONE=1,FIVE=5.")
  @Nullable Map<String, Double> ratingNumbers;

  @Option(names = "--ignore-ratings", description = "Read the text alone.")
  boolean ignoreRatings;

  @Option(names = "--date-field", paramLabel = "NAME", description = "The one with the date.")
  @Nullable String dateField;

  @Option(
      names = "--date-format",
      paramLabel = "ORDER",
      description = "Such as dd/MM/yyyy or MM/dd/yyyy.")
  @Nullable String dateFormat;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "Such as en or de. Default: told from the text.")
  @Nullable String language;

  @Option(
      names = "--rules",
      paramLabel = "LEXICON",
      description = "Cut text into words as this lexicon does.")
  @Nullable Path rules;

  @Option(
      names = "--format",
      paramLabel = "NAME",
      description = "table, json, xlsx, lines, fasttext, snap or mdsd.")
  @Nullable String format;

  @Option(
      names = "--charset",
      paramLabel = "NAME",
      description = "Such as windows-1252. Default: UTF-8.")
  @Nullable Charset charset;

  @Option(names = "--sheet", paramLabel = "NAME", description = "The workbook's sheet.")
  @Nullable String sheet;

  @Option(
      names = "--field-names",
      paramLabel = "NAME",
      split = ",",
      description = "The columns of a table that has no header.")
  String @Nullable [] fieldNames;

  @Option(names = "--backslash-escapes", description = "For a table from Spark or PostgreSQL.")
  boolean backslashEscapes;

  @Option(names = "--skip-broken-records", description = "Go on after a broken row, and count it.")
  boolean skipBrokenRecords;

  @Option(
      names = "--max-record-length",
      paramLabel = "N",
      description = "In characters. Default: 8000000.")
  @Nullable Integer maxRecordLength;

  @Option(
      names = "--memory-budget",
      paramLabel = "BYTES",
      description = "Reviews beyond it go to a temporary file.")
  @Nullable Long memoryBudget;

  @Option(
      names = "--temporary-folder",
      paramLabel = "FOLDER",
      description = "Where that file goes.")
  @Nullable Path temporaryFolder;

  /** Passes on every option but the rules. */
  CorpusBuilder applyTo(CorpusBuilder builder, Subcommand command) {
    if (textField != null && textFields != null) {
      throw command.misuse("give either --text-field or --text-fields");
    }
    command.set(textField, builder::textField);
    command.set(textFields, builder::textFields);
    command.set(ratingField, builder::ratingField);
    command.set(ratingScale, value -> pair("ratingScale", value, builder::ratingScale));
    command.set(ratingCuts, value -> pair("ratingCuts", value, builder::ratingCuts));
    command.set(ratingLabels, values -> builder.ratingLabels(labels(values)));
    command.set(ratingNumbers, builder::ratingNumbers);
    command.set(dateField, builder::dateField);
    command.set(dateFormat, builder::dateFormat);
    command.set(format, name -> builder.format(choice("format", name, CorpusFormat.values())));
    command.set(charset, builder::charset);
    command.set(sheet, builder::sheet);
    command.set(fieldNames, builder::fieldNames);
    command.set(maxRecordLength, builder::maxRecordLength);
    command.set(memoryBudget, builder::memoryBudget);
    command.set(temporaryFolder, builder::temporaryFolder);
    if (ignoreRatings) {
      builder.ignoreRatings();
    }
    if (backslashEscapes) {
      builder.backslashEscapes();
    }
    return skipBrokenRecords ? builder.skipBrokenRecords() : builder;
  }

  /** Returns the text rules that were stated, if any. */
  @Nullable TextRules statedRules(Subcommand command) throws IOException {
    return rules != null ? Lexicon.read(rules).rules() : rulesOf(language, command);
  }

  /** Takes a language's code, or its name in English. */
  static @Nullable TextRules rulesOf(@Nullable String language, Subcommand command) {
    if (language == null) {
      return null;
    }
    String code = Locale.forLanguageTag(language.replace('_', '-')).getLanguage();
    return Stream.of(Locale.getISOLanguages())
        .map(Locale::forLanguageTag)
        .filter(
            known ->
                known.getLanguage().equals(code)
                    || (language.length() > 3
                        && LanguageShares.name(known).equalsIgnoreCase(language)))
        .findFirst()
        .map(TextRules::of)
        .orElseThrow(
            () ->
                command.misuse(
                    "--language must be a code such as en or de, not \"" + language + '"'));
  }

  private static void pair(String option, String value, BiConsumer<Double, Double> setter) {
    String[] parts = value.split(",", -1);
    if (parts.length != 2 || Double.isNaN(Cells.number(parts[0]) + Cells.number(parts[1]))) {
      throw new IllegalArgumentException(
          option + " must be two numbers with a comma between, not \"" + value + '"');
    }
    setter.accept(Cells.number(parts[0]), Cells.number(parts[1]));
  }

  private static Map<String, Label> labels(Map<String, String> values) {
    Map<String, Label> labels = new HashMap<>();
    values.forEach(
        (value, label) -> labels.put(value, choice("ratingLabels", label, Label.values())));
    return labels;
  }

  static <E extends Enum<E>> E choice(String option, String name, E[] choices) {
    for (E choice : choices) {
      if (Cells.key(choice.name()).equals(Cells.key(name))) {
        return choice;
      }
    }
    String all =
        Stream.of(choices)
            .map(choice -> choice.name().toLowerCase(Locale.ROOT).replace('_', '-'))
            .collect(joining(", "));
    throw new IllegalArgumentException(option + " must be one of " + all + ", not \"" + name + '"');
  }
}
