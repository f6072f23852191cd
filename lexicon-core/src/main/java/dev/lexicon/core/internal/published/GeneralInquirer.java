package dev.lexicon.core.internal.published;

import java.io.IOException;
import java.util.regex.Pattern;

/** The General Inquirer's spreadsheet: a row a sense, and a column a category. */
final class GeneralInquirer {
  private static final Pattern SENSE = Pattern.compile(">?#_?\\d+$");

  private GeneralInquirer() {}

  static boolean isHeader(ListRow row) {
    return row.find("entry") >= 0 && row.find("positiv") >= 0 && row.find("negativ") >= 0;
  }

  static void read(ListFile file, char separator, ListRow header, TermMerger terms)
      throws IOException {
    int entry = header.find("entry");
    int positive = header.find("positiv");
    int negative = header.find("negativ");
    file.read(
        separator,
        header.line() + 1,
        row -> {
          String term = SENSE.matcher(row.lowerCase(entry)).replaceFirst("");
          if (row.lowerCase(positive).equals("positiv")) {
            terms.add(row, term, 1, 1);
          }
          if (row.lowerCase(negative).equals("negativ")) {
            terms.add(row, term, -1, 1);
          }
        });
  }
}
