package dev.lexicon.core.internal.lexiconfile;

import dev.lexicon.core.entry.Entry;
import java.util.Set;

/** The words and escapes of the lexicon file, which reader and writer share. */
final class Syntax {
  static final int VERSION = 2;

  /** A million terms, and room for the settings and comments. */
  static final int MAX_ROWS = 1_100_000;

  static final String FORMAT = "#lexicon";
  static final String TEXT_RULES = "#text-rules";
  static final String LANGUAGE = "#language";
  static final String FORMULA = "#formula";
  static final String SCALE = "#scale";
  static final String NEGATION = "#negation";
  static final String NEUTRAL_BAND = "#neutral-band";
  static final String NEGATED_PRAISE = "#negated-praise";
  static final String CUE_LENGTH = "#cue-length";
  static final String DAMPING = "#damping";
  static final String RELIEF = "#relief";
  static final String MADE = "#made";
  static final String RECORD = "#original";
  static final String SAVED_ROWS = "#saved-rows";
  static final String END = "#end";

  static final String TERM = "term";
  static final String KIND = "kind";
  static final String POLARITY = "polarity";
  static final String POSITIVE = "positive";
  static final String NEGATIVE = "negative";
  static final String SPREAD = "spread";
  static final String ORIGINAL = "original";
  static final String WEIGHT = "weight";
  static final String SUBJECTIVITY = "subjectivity";
  static final String USE = "use";

  static final String OPINION = "opinion";
  static final String CUE = "cue";

  /** The kind of a row whose term has left the lexicon, but has notes. */
  static final String NOTE = "note";

  static final String UNUSED = "unused";

  /** Stands in place of a polarity. */
  static final String REMOVE = "remove";

  private static final String ESCAPED = "\\\t\n\r\"";
  private static final String ESCAPES = "\\tnrq";

  /** Words that a spreadsheet in one language or another turns into a Boolean. */
  private static final Set<String> TRUTH_VALUES =
      Set.of(
          "true false wahr falsch vrai faux verdadero verdadeiro falso vero waar onwaar"
              .split(" ", -1));

  private Syntax() {}

  /** Puts a backslash before a term that a spreadsheet could take for a formula, number or date. */
  static String escapeTerm(String term) {
    // Past ASCII a key starts with a letter, digit or emoji; which of them, JDKs do not all agree.
    char first = term.charAt(0);
    boolean safe = first > 127 || Character.isLetter(first) || term.startsWith(Entry.NEGATED);
    for (int i = 0; i < term.length() && safe; i++) {
      safe = !Character.isDigit(term.charAt(i));
    }
    return safe && !TRUTH_VALUES.contains(term) ? term : "\\" + term;
  }

  static String unescapeTerm(String cell) {
    String term = cell.strip();
    return term.startsWith("\\") ? term.substring(1) : term;
  }

  /** Makes free text fit one cell, and stay text there. */
  static String escapeText(String text) {
    StringBuilder cell = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int special = ESCAPED.indexOf(c);
      if (special >= 0) {
        cell.append('\\').append(ESCAPES.charAt(special));
      } else {
        cell.append(cell.isEmpty() && !Character.isLetterOrDigit(c) ? "\\" : "").append(c);
      }
    }
    return cell.toString();
  }

  static String unescapeText(String cell) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < cell.length(); i++) {
      char c = cell.charAt(i);
      if (c == '\\' && i + 1 < cell.length()) {
        c = cell.charAt(++i);
        int special = ESCAPES.indexOf(c);
        c = special < 0 ? c : ESCAPED.charAt(special);
      }
      text.append(c);
    }
    return text.toString();
  }

  /** Spells a value of at most four decimals, alike in every locale and on every JDK. */
  static String number(double value) {
    long units = Math.abs(Math.round(value * 1e4));
    String whole = (value < 0 && units > 0 ? "-" : "") + units / 10_000;
    if (units % 10_000 == 0) {
      return whole;
    }
    // Never three decimals: where the comma is the decimal mark, a spreadsheet reads 0.125 as 125.
    int decimals = units % 1_000 == 0 ? 1 : units % 100 == 0 ? 2 : 4;
    return whole + '.' + Long.toString(10_000 + units % 10_000).substring(1, 1 + decimals);
  }
}
