package dev.lexicon.core.internal.lexiconfile;

import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.internal.files.Row;
import dev.lexicon.core.internal.text.LanguageData;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeSet;

/** The rows that hold a formula and text rules: each is a name and a value. */
public final class SettingRows {
  /** The formula's numbers, in the order of the file. */
  static final List<String> NUMBERS =
      List.of(
          Syntax.SCALE,
          Syntax.NEGATION,
          Syntax.NEUTRAL_BAND,
          Syntax.NEGATED_PRAISE,
          Syntax.CUE_LENGTH,
          Syntax.DAMPING,
          Syntax.RELIEF);

  private final String file;
  private final Map<String, Row> rows = new HashMap<>();

  SettingRows(String file) {
    this.file = file;
  }

  static String name(WordList list) {
    return "#".concat(list.key());
  }

  /** Returns every setting's value in one spelling, by its name. */
  static Map<String, String> values(TextRules rules, Formula formula) {
    Map<String, String> values = new LinkedHashMap<>();
    values.put(Syntax.FORMULA, formula.kind().name().toLowerCase(Locale.ROOT));
    values.put(Syntax.SCALE, Syntax.number(formula.scale()));
    values.put(Syntax.NEGATION, Syntax.number(formula.negation()));
    values.put(Syntax.NEUTRAL_BAND, Syntax.number(formula.neutralBand()));
    values.put(Syntax.NEGATED_PRAISE, Syntax.number(formula.negatedPraise()));
    values.put(Syntax.CUE_LENGTH, Syntax.number(formula.cueLength()));
    values.put(Syntax.DAMPING, Syntax.number(formula.damping()));
    values.put(Syntax.RELIEF, Syntax.number(formula.relief()));
    values.put(Syntax.LANGUAGE, rules.language().toLanguageTag());
    for (WordList list : WordList.values()) {
      StringJoiner items = new StringJoiner(" ");
      for (String item : new TreeSet<>(rules.words(list))) {
        items.add(item.replace(' ', '_'));
      }
      values.put(name(list), Syntax.escapeText(items.toString()));
    }
    return values;
  }

  /** Returns {@code contents} with the notes of {@code edited}, and the settings set by hand. */
  public static Contents withEdits(Contents contents, Contents edited) {
    TextRules rules = contents.rules();
    Formula formula = contents.formula();
    Map<String, String> byHand = new HashMap<>(edited.edits().settings());
    if (!rules.language().equals(edited.rules().language())) {
      // Word lists are of use only in their own language.
      rules = byHand.containsKey(Syntax.LANGUAGE) ? edited.rules() : rules;
      byHand.keySet().removeIf(name -> !name.equals(Syntax.FORMULA) && !NUMBERS.contains(name));
    }
    if (!byHand.isEmpty()) {
      Map<String, String> values = values(rules, formula);
      values.putAll(byHand);
      SettingRows both = new SettingRows("the edited settings");
      values.forEach((name, value) -> both.rows.put(name, new Row(0, List.of(name, value), null)));
      try {
        rules = both.rules();
        formula = both.formula();
      } catch (FileFormatException e) {
        throw new IllegalArgumentException(e.getMessage(), e);
      }
    }
    return new Contents(
        rules,
        formula,
        contents.provenance(),
        contents.entries(),
        contents.removed(),
        contents.edits().and(edited.edits().handedOn(edited.entries(), edited.removed())));
  }

  /** Files a row of a name and a value. */
  void put(String name, long line, String value) throws FileFormatException {
    Row earlier = rows.put(name, new Row(line, List.of(name, value), null));
    if (earlier != null) {
      throw error(name, name + " is given on line " + earlier.line() + " too; keep one of them");
    }
  }

  void replace(String name, String value) throws FileFormatException {
    rows.put(name, new Row(row(name).line(), List.of(name, value), null));
  }

  boolean has(String name) {
    return rows.containsKey(name);
  }

  String value(String name) throws FileFormatException {
    return row(name).cell(1).strip();
  }

  Locale language() throws FileFormatException {
    Locale language = Locale.forLanguageTag(value(Syntax.LANGUAGE));
    if (language.getLanguage().isEmpty() && !value(Syntax.LANGUAGE).equalsIgnoreCase("und")) {
      throw error(Syntax.LANGUAGE, "expected a language's code, such as en or de");
    }
    return language;
  }

  TextRules rules() throws FileFormatException {
    Locale language = language();
    Map<WordList, List<String>> lists = new EnumMap<>(WordList.class);
    for (WordList list : WordList.values()) {
      if (has(name(list)) || !list.isOptional()) {
        lists.put(list, LanguageData.split(Syntax.unescapeText(value(name(list)))));
      } else if (list.affectsScores()) {
        lists.put(list, List.of());
      }
    }
    try {
      return TextRules.of(language, lists);
    } catch (IllegalArgumentException e) {
      throw blame(language, lists, e);
    }
  }

  /** Finds the list that is refused by itself. */
  private FileFormatException blame(
      Locale language, Map<WordList, List<String>> lists, IllegalArgumentException cause)
      throws FileFormatException {
    for (Map.Entry<WordList, List<String>> list : lists.entrySet()) {
      try {
        TextRules.of(language, Map.of(list.getKey(), list.getValue()));
      } catch (IllegalArgumentException e) {
        return error(name(list.getKey()), "in " + name(list.getKey()) + ", " + e.getMessage());
      }
    }
    return new FileFormatException(file, 0, String.valueOf(cause.getMessage()), cause);
  }

  Formula formula() throws FileFormatException {
    for (Formula.Kind kind : Formula.Kind.values()) {
      if (kind.name().equalsIgnoreCase(value(Syntax.FORMULA))) {
        try {
          return formula(kind);
        } catch (IllegalArgumentException e) {
          String problem = String.valueOf(e.getMessage());
          String name =
              NUMBERS.stream()
                  .filter(number -> Cells.key(problem).startsWith(Cells.key(number)))
                  .findFirst()
                  .orElse(Syntax.FORMULA);
          throw error(name, problem);
        }
      }
    }
    throw error(Syntax.FORMULA, "expected \"listed\" or \"fitted\"");
  }

  private Formula formula(Formula.Kind kind) throws FileFormatException {
    Formula plain =
        new Formula(
            kind, number(Syntax.SCALE), number(Syntax.NEGATION), number(Syntax.NEUTRAL_BAND));
    return new Formula(
        kind,
        plain.scale(),
        plain.negation(),
        plain.neutralBand(),
        number(Syntax.NEGATED_PRAISE, plain.negatedPraise()),
        number(Syntax.CUE_LENGTH, plain.cueLength()),
        number(Syntax.DAMPING, plain.damping()),
        number(Syntax.RELIEF, plain.relief()));
  }

  private double number(String name, double otherwise) throws FileFormatException {
    return has(name) ? number(name) : otherwise;
  }

  double number(String name) throws FileFormatException {
    double value = Cells.number(value(name));
    if (Double.isNaN(value)) {
      throw error(name, "expected one number after " + name);
    }
    return value;
  }

  Row row(String name) throws FileFormatException {
    Row row = rows.get(name);
    if (row == null) {
      throw new FileFormatException(
          file, 0, "the row " + name + " is missing; copy it from an unedited lexicon file");
    }
    return row;
  }

  FileFormatException error(String name, String problem) throws FileFormatException {
    return new FileFormatException(file, row(name).line(), problem);
  }
}
