package dev.lexicon.core.rows;

import dev.lexicon.core.internal.files.CsvCells;
import dev.lexicon.core.internal.files.Table;
import dev.lexicon.core.internal.files.Transcript;
import dev.lexicon.core.internal.reviews.Original;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A table's own characters, with cells added at the end of each row. */
final class CopiedTable extends RowFormat {
  private final boolean oneColumn;
  private final char separator;
  private final char decimalMark;

  CopiedTable(List<Added> added, List<String> names, char separator, char decimalMark) {
    super(added, names);
    oneColumn = separator == Table.NO_SEPARATOR;
    this.separator = oneColumn ? ',' : separator;
    this.decimalMark = decimalMark;
  }

  @Override
  void write(Original row, Added.@Nullable Verdict verdict, boolean first, StringBuilder out) {
    Transcript.Passage written = Objects.requireNonNull(row.written());
    out.append(written.before());
    boolean broken = verdict == null && row.kind() == Original.Kind.RECORD;
    if (broken || (row.values().size() == 1 && written.text().isBlank())) {
      out.append(written.text());
    } else {
      addOwnCells(row, written.text(), out);
      if (row.kind() == Original.Kind.HEADER) {
        addedNames.forEach(name -> out.append(separator).append(name));
      } else {
        addCells(verdict, separator, decimalMark, out);
      }
    }
    out.append(written.end());
  }

  /** A row may have more or fewer blank cells at its end than the header. */
  private void addOwnCells(Original row, String text, StringBuilder out) {
    if (oneColumn) {
      // Its commas needed no quotes while it was alone.
      out.append(text.equals(row.values().get(0)) ? CsvCells.cell(text) : text);
      return;
    }
    int end = text.length();
    int cells = row.values().size();
    for (; cells > row.names().size() && row.values().get(cells - 1).isBlank(); cells--) {
      end = text.lastIndexOf(separator, end - 1);
    }
    out.append(text.substring(0, end));
    for (; cells < row.names().size(); cells++) {
      out.append(separator);
    }
  }
}
