package dev.lexicon.core.rows;

import static dev.lexicon.core.internal.json.ScoreJson.number;
import static dev.lexicon.core.internal.json.ScoreJson.string;
import static java.util.stream.Collectors.joining;

import dev.lexicon.core.Match;
import dev.lexicon.core.Sentiment;
import dev.lexicon.core.aspect.Mention;
import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.internal.files.CsvCells;
import dev.lexicon.core.internal.json.ScoreJson;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** A field that scoring adds, and its value as a cell and as JSON. */
enum Added {
  SCORE,
  LABEL,
  LANGUAGE,
  REASONS,
  ASPECTS,
  FILE;

  /** What is known of one record. A list that was not asked for is empty. */
  record Verdict(
      String text,
      Sentiment sentiment,
      String language,
      List<Match> reasons,
      List<Mention> mentions,
      String file) {}

  private final String key = name().toLowerCase(Locale.ROOT);

  /** Returns the fields' names. If the input has any of them, all get a prefix that it lacks. */
  static List<String> names(List<Added> fields, Collection<String> taken) {
    List<String> keys = taken.stream().map(Cells::key).toList();
    for (int attempt = 0; ; attempt++) {
      String prefix = attempt == 0 ? "" : attempt == 1 ? "lexicon_" : "lexicon" + attempt + "_";
      List<String> names = fields.stream().map(field -> prefix + field.key).toList();
      if (names.stream().map(Cells::key).noneMatch(keys::contains)) {
        return names;
      }
    }
  }

  /** Returns the value for a table, unquoted. */
  String cell(Verdict verdict, char decimalMark) {
    return switch (this) {
      case SCORE -> number(verdict.sentiment().value(), 4).replace('.', decimalMark);
      case LABEL -> verdict.sentiment().label().name();
      case LANGUAGE -> verdict.language();
      case FILE -> CsvCells.guarded(verdict.file());
      case REASONS -> listed(verdict.reasons(), match -> reason(verdict.text(), match));
      case ASPECTS ->
          listed(verdict.mentions(), found -> found.aspect() + ": " + found.sentiment().label());
    };
  }

  String json(Verdict verdict) {
    return switch (this) {
      case SCORE -> cell(verdict, '.');
      case LABEL, LANGUAGE -> string(cell(verdict, '.'));
      case FILE -> string(verdict.file());
      case REASONS -> ScoreJson.reasons(verdict.text(), verdict.reasons());
      case ASPECTS -> ScoreJson.mentions(verdict.text(), verdict.mentions());
    };
  }

  private static String reason(String text, Match match) {
    return text.substring(match.start(), match.end())
            .replace('\n', ' ')
            .replace('\r', ' ')
            .replace('\t', ' ')
        + (match.negated() ? " (negated) " : " ")
        + (match.contribution() > 0 ? "+" : "")
        + number(match.contribution(), 2);
  }

  private static <T> String listed(List<T> items, Function<T, String> words) {
    return CsvCells.guarded(items.stream().map(words).collect(joining("; ")));
  }
}
