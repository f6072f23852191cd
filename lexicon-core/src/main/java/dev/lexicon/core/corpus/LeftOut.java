package dev.lexicon.core.corpus;

/** The parts of an input that a read passes over, because they are not taken for reviews. */
public enum LeftOut {
  /** Rows above a table's header, such as a title. */
  ROWS_ABOVE_HEADER("row above the header", "rows above the header"),
  /** A survey tool's further header rows, and a header that is repeated. */
  HEADER_ROWS("extra header row", "extra header rows"),
  /** Rows of nothing but separators and quotes. */
  BLANK_ROWS("blank row", "blank rows"),
  /** A workbook's other sheets that hold any cell. */
  SHEETS("other sheet", "other sheets"),
  /** Objects with text in a JSON document's other arrays. */
  OTHER_RECORDS("record in another array", "records in other arrays"),
  /** Files of a folder or a zip archive, such as a README. */
  FILES("other file", "other files");

  private final String one;
  private final String many;

  LeftOut(String one, String many) {
    this.one = one;
    this.many = many;
  }

  /** Returns, for example, "2 blank rows". */
  public String counted(long count) {
    return count + " " + (count == 1 ? one : many);
  }
}
