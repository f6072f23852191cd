package dev.lexicon.core.internal.published;

import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.regex.Pattern;

/** A plain list of terms, each with a number or a label. */
final class TermList {
  private static final char[] SEPARATORS = {'\t', ';', ',', '|', ListFile.SPACES, ':', '='};

  /** What a cut through a decimal comma leaves of "good 0,5". */
  private static final Pattern ENDS_IN_A_NUMBER = Pattern.compile("[\\s;|:=][-+]?\\d{1,3}$");

  private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#[A-Z/0]{3,}[?!]|Err:\\d{3}");

  private static final List<String> TOTALS = List.of("total", "grand total", "sum", "summe");

  private TermList() {}

  /** Reads the list; {@code zeroIsNeutral} says that the caller vouches for its scale. */
  static void read(ListFile file, boolean zeroIsNeutral, TermMerger terms) throws IOException {
    char separator = separator(file);
    TermColumns columns = TermColumns.of(file, file.sample(separator));
    ListScale scale = new ListScale();
    file.read(
        separator,
        columns.firstLine(),
        row -> {
          if (!isHeaderAgain(row)) {
            double value = value(row, columns);
            if (!(columns.label() < 0
                && isTotal(row.lowerCase(columns.term()), value, scale.values))) {
              terms.add(row, term(row, columns.term()), value, 1);
              terms.keepComments(file.takeComments());
              columns.keepOwnCells(row, terms);
              scale.add(row, value);
            }
          }
        });
    terms.keepComments(file.takeComments());
    terms.requireTerms();
    if (columns.label() < 0 && !zeroIsNeutral) {
      scale.requireClear(file);
    }
    terms.divideBy(Math.max(1, scale.largest()));
  }

  private static char separator(ListFile file) throws IOException {
    char best = SEPARATORS[0];
    long most = 0;
    for (char separator : SEPARATORS) {
      long rows = file.sample(separator).stream().filter(row -> fits(row, separator)).count();
      if (rows > most) {
        best = separator;
        most = rows;
      }
    }
    return best;
  }

  private static boolean fits(ListRow row, char separator) {
    boolean halfADecimal = separator == ',' && ENDS_IN_A_NUMBER.matcher(row.cell(0)).find();
    boolean halfASeparator = separator == ListFile.SPACES && row.cell(0).matches(".*[:=]");
    return (TermColumns.isData(row) || TermColumns.isHeader(row))
        && !halfADecimal
        && !halfASeparator;
  }

  /** Where two lists were joined. */
  private static boolean isHeaderAgain(ListRow row) {
    return !TermColumns.isData(row) && TermColumns.isHeader(row);
  }

  /** A spreadsheet's sum under the list, which would also stretch the scale. */
  private static boolean isTotal(String term, double value, DoubleSummaryStatistics above) {
    return TOTALS.contains(term)
        && above.getCount() > 2
        && value != 0
        && Math.abs(value - above.getSum()) < 1e-4;
  }

  private static String term(ListRow row, int column) throws FileFormatException {
    String term = row.cell(column);
    if (term.isEmpty()) {
      throw row.expected("a term", column);
    }
    if (term.length() < 10 && SPREADSHEET_ERROR.matcher(term).matches()) {
      throw row.error("a spreadsheet took this term for a formula; retype it after an apostrophe");
    }
    boolean guarded =
        term.length() > 1 && term.charAt(0) == '\'' && "=+-@".indexOf(term.charAt(1)) >= 0;
    return guarded ? term.substring(1) : term;
  }

  private static double value(ListRow row, TermColumns columns) throws FileFormatException {
    if (row.size() > columns.width() && row.isNumber(columns.width())) {
      throw row.error("more numbers than expected; put a decimal comma in quotes, or use a point");
    }
    if (row.lowerCase(columns.number()).equals("remove")) {
      throw row.error("\"remove\" belongs in a corrections file; read that with Corrections.read");
    }
    if (columns.label() < 0) {
      return row.number(columns.number());
    }
    int sign = Labels.sign(row, columns.label());
    return columns.number() < 0 ? sign : sign * Math.abs(row.number(columns.number()));
  }
}
