package dev.lexicon.eval.internal.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Rows of cells under a header, printed with aligned columns. */
public final class TextTable {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u2028\\u2029]+");
  private static final Pattern MARKUP = Pattern.compile("[\\\\|<>*_`&~$]|(?<=\\])[(\\[]");

  private final List<List<String>> rows;

  /** The first row is the header; all rows have its length. */
  public TextTable(List<List<String>> rows) {
    this.rows = List.copyOf(rows);
  }

  /** Returns the table as plain text. */
  public String toText() {
    return print(UnaryOperator.identity(), "", "  ", "");
  }

  /** Returns the table as Markdown, with whatever looks like markup in a cell kept as text. */
  public String toMarkdown() {
    return print(cell -> MARKUP.matcher(cell).replaceAll("\\\\$0"), "| ", " | ", " |");
  }

  private String print(UnaryOperator<String> escape, String start, String between, String end) {
    List<List<String>> lines = new ArrayList<>();
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      List<String> cells =
          row.stream().map(cell -> escape.apply(CONTROL.matcher(cell).replaceAll(" "))).toList();
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], cells.get(column).length());
      }
      lines.add(cells);
    }
    List<String> rule = new ArrayList<>();
    for (int width : widths) {
      rule.add("-".repeat(width));
    }
    lines.add(1, rule);

    StringBuilder out = new StringBuilder();
    for (List<String> cells : lines) {
      StringBuilder line = new StringBuilder(start);
      for (int column = 0; column < widths.length; column++) {
        String cell = cells.get(column);
        line.append(column == 0 ? "" : between).append(cell);
        line.append(" ".repeat(widths[column] - cell.length()));
      }
      out.append(line.append(end).toString().stripTrailing()).append('\n');
    }
    return out.toString();
  }
}
