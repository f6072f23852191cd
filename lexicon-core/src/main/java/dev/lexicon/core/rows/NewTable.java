package dev.lexicon.core.rows;

import static java.util.stream.Collectors.joining;

import dev.lexicon.core.internal.files.CsvCells;
import dev.lexicon.core.internal.reviews.FieldNames;
import dev.lexicon.core.internal.reviews.Original;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table of records that were in none, or in several. Its columns are the first records' fields.
 */
final class NewTable extends RowFormat {
  private final Set<String> columns;
  private final char separator;
  private final char decimalMark;
  private final boolean headed;

  NewTable(
      List<Added> added, Set<String> columns, char separator, char decimalMark, boolean headed) {
    super(added, columns);
    this.columns = columns;
    this.separator = separator;
    this.decimalMark = decimalMark;
    this.headed = headed;
  }

  @Override
  String start() {
    return headed ? cells(Stream.concat(columns.stream(), addedNames.stream())) + "\n" : "";
  }

  @Override
  void write(Original row, Added.@Nullable Verdict verdict, boolean first, StringBuilder out) {
    if (row.kind() != Original.Kind.RECORD) {
      return;
    }
    Map<String, String> fields = row.fields();
    out.append(cells(columns.stream().map(name -> fields.getOrDefault(name, ""))));
    fields.keySet().removeAll(columns);
    fields.values().removeIf(String::isBlank);
    if (!fields.isEmpty()) {
      throw new IllegalStateException(
          "a later record has "
              + FieldNames.list(fields.keySet())
              + ", which the first ones lack, so the table has no column for it; write to a file"
              + " whose name ends in .jsonl");
    }
    addCells(verdict, separator, decimalMark, out);
    out.append('\n');
  }

  private String cells(Stream<String> values) {
    return values
        .map(value -> CsvCells.cell(CsvCells.defused(value)))
        .collect(joining(String.valueOf(separator)));
  }
}
