package dev.lexicon.core.internal.lexiconfile;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.internal.files.Row;
import dev.lexicon.core.internal.files.Table;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.internal.text.LanguageData;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads a lexicon file. Rows may come in any order, since spreadsheets sort them. */
public final class LexiconReader {
  private static final int MAX_ROWS = 1_000_000;

  private static final String[] MARKERS = {Syntax.FORMAT, Syntax.TEXT_RULES};

  private final String file;
  private final Set<String> settingNames =
      new HashSet<>(
          List.of(
              Syntax.FORMAT,
              Syntax.TEXT_RULES,
              Syntax.LANGUAGE,
              Syntax.FORMULA,
              Syntax.SCALE,
              Syntax.NEGATION,
              Syntax.NEUTRAL_BAND,
              Syntax.NEGATED_PRAISE,
              Syntax.CUE_LENGTH,
              Syntax.DAMPING,
              Syntax.RELIEF,
              Syntax.END));
  private final Map<String, Row> settings = new HashMap<>();
  private final SortedMap<String, String> provenance = new TreeMap<>();
  private final List<Row> rows = new ArrayList<>();

  LexiconReader(String file) {
    this.file = file;
    for (WordList list : WordList.values()) {
      settingNames.add("#" + list.key());
    }
  }

  /**
   * Reads up to the row that marks a lexicon file, and returns its separator; empty if none does.
   */
  public static OptionalInt separator(TextInput input) throws IOException {
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      String bare = line.length() < 200 && line.indexOf('#') >= 0 ? line.replace("\"", "") : "";
      // Either row will do, so that a file which has lost one is not taken for a plain list.
      for (String marker : MARKERS) {
        if (bare.regionMatches(true, bare.indexOf('#'), marker, 0, marker.length())) {
          String rest = bare.substring(bare.indexOf('#') + marker.length()).replace(" ", "");
          if (!rest.isEmpty() && Table.SEPARATORS.indexOf(rest.charAt(0)) >= 0) {
            return OptionalInt.of(rest.charAt(0));
          }
        }
      }
      if (input.line() > 2L * MAX_ROWS) {
        break;
      }
    }
    return OptionalInt.empty();
  }

  /** Reads a whole file, whose separator is known. */
  public static Contents read(TextInput input, char separator) throws IOException {
    LexiconReader reader = new LexiconReader(input.name());
    Table table = new Table(input, separator);
    for (Row row = table.nextOrThrow(); row != null; row = table.nextOrThrow()) {
      reader.sort(row);
    }
    if (!reader.settings.containsKey(Syntax.END)) {
      throw input.error("the file is cut off: it has no " + Syntax.END + " row");
    }
    return reader.contents(separator);
  }

  /** Files a row as a setting or as a term's. */
  void sort(Row row) throws FileFormatException {
    String first = row.cells().get(0);
    String name = first.indexOf('#') >= 0 ? Cells.plain(first) : "";
    if (name.equals(Syntax.MADE)) {
      provenance.put(Syntax.unescapeText(cell(row, 1)), Syntax.unescapeText(cell(row, 2)));
    } else if (settingNames.contains(name)) {
      if (settings.put(name, row) != null) {
        throw error(row, name + " is given twice");
      }
      if (name.equals(Syntax.FORMAT)) {
        checkVersion(Syntax.FORMAT, "lexicon format", Syntax.VERSION);
      }
    } else if (rows.size() == MAX_ROWS) {
      throw error(row, "the lexicon has more rows than the limit of " + MAX_ROWS);
    } else {
      rows.add(row);
    }
  }

  /** Returns entries that need no checks, with the settings that were filed. */
  Contents contents(List<Entry> entries) throws FileFormatException {
    return new Contents(rules(), formula(), provenance, Terms.sorted(entries), List.of());
  }

  private Contents contents(char separator) throws FileFormatException {
    checkVersion(Syntax.TEXT_RULES, "text rules", TextRules.VERSION);
    TextRules rules = rules();
    Formula formula = formula();
    for (Row header : rows) {
      EntryColumns columns = EntryColumns.ofHeader(header.cells());
      if (columns != null) {
        TermRows terms = new TermRows(file, columns, rules);
        long titleEnd = Math.min(setting(Syntax.FORMAT).line(), header.line());
        for (Row row : rows) {
          boolean title = row.line() < titleEnd && !columns.hasValue(row.cells());
          if (row.line() != header.line() && !title) {
            terms.add(row, separator);
          }
        }
        return new Contents(rules, formula, provenance, terms.entries(), terms.removed());
      }
    }
    throw new FileFormatException(
        file, 0, "the header row, with \"term\" and \"polarity\", is missing");
  }

  private void checkVersion(String name, String what, int known) throws FileFormatException {
    double version = number(name);
    if (version < 1 || version > known || version % 1 != 0) {
      throw error(
          setting(name),
          what
              + " version "
              + Syntax.number(version)
              + " is unknown to this release, which reads up to version "
              + known
              + "; upgrade the library");
    }
  }

  private TextRules rules() throws FileFormatException {
    Map<WordList, List<String>> lists = new EnumMap<>(WordList.class);
    for (WordList list : WordList.values()) {
      if (settings.containsKey("#" + list.key()) || !list.isOptional()) {
        Row row = setting("#" + list.key());
        String items = String.join(" ", row.cells().subList(1, row.cells().size()));
        lists.put(list, LanguageData.split(Syntax.unescapeText(items)));
      } else if (list.affectsScores()) {
        lists.put(list, List.of());
      }
    }
    try {
      return TextRules.of(Locale.forLanguageTag(cell(setting(Syntax.LANGUAGE), 1).strip()), lists);
    } catch (IllegalArgumentException e) {
      throw new FileFormatException(file, 0, String.valueOf(e.getMessage()), e);
    }
  }

  private Formula formula() throws FileFormatException {
    Row row = setting(Syntax.FORMULA);
    for (Formula.Kind kind : Formula.Kind.values()) {
      if (kind.name().equalsIgnoreCase(cell(row, 1).strip())) {
        try {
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
        } catch (IllegalArgumentException e) {
          throw error(row, "in the formula, " + e.getMessage());
        }
      }
    }
    throw error(row, "expected \"listed\" or \"fitted\"");
  }

  private double number(String name, double otherwise) throws FileFormatException {
    return settings.containsKey(name) ? number(name) : otherwise;
  }

  private double number(String name) throws FileFormatException {
    Row row = setting(name);
    double value = Cells.number(cell(row, 1));
    if (Double.isNaN(value) || row.width() > 2) {
      throw error(row, "expected one number after " + name);
    }
    return value;
  }

  private Row setting(String name) throws FileFormatException {
    Row row = settings.get(name);
    if (row == null) {
      throw new FileFormatException(file, 0, "the row " + name + " is missing");
    }
    return row;
  }

  private static String cell(Row row, int column) {
    return column < row.cells().size() ? row.cells().get(column) : "";
  }

  private FileFormatException error(Row row, String problem) {
    return new FileFormatException(file, row.line(), problem);
  }
}
