package dev.lexicon.core.rows;

import static java.util.stream.Collectors.joining;

import dev.lexicon.core.internal.files.CsvCells;
import dev.lexicon.core.internal.files.Table;
import dev.lexicon.core.internal.files.Transcript;
import dev.lexicon.core.internal.reviews.Original;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A table's own characters, with cells added after its last column. Cells beyond that column follow
 * the added ones, so that none stands under an added name.
 */
final class CopiedTable extends RowFormat {
  private static final Pattern LINE = Pattern.compile("[^\r\n]+");

  private final char inputSeparator;
  private final char separator;
  private final char decimalMark;

  CopiedTable(
      List<Added> added,
      List<String> names,
      char inputSeparator,
      char separator,
      char decimalMark) {
    super(added, names);
    this.inputSeparator = inputSeparator;
    this.separator = separator;
    this.decimalMark = decimalMark;
  }

  @Override
  void write(Original row, Added.@Nullable Verdict verdict, boolean first, StringBuilder out) {
    Transcript.Passage written = Objects.requireNonNull(row.written());
    String text = written.text();
    List<String> values = row.values();
    int columns = row.names().size();
    int own = Math.min(columns, values.size());
    boolean broken = verdict == null && row.kind() == Original.Kind.RECORD;
    boolean converted = separator != inputSeparator;
    out.append(converted ? converted(written.before()) : written.before());
    if (values.size() == 1 && text.isBlank()) {
      out.append(text).append(written.end());
      return;
    }
    // A lone cell that is in quotes suits any separator.
    boolean asWritten =
        !broken
            && (!converted
                || (inputSeparator == Table.NO_SEPARATOR && !text.equals(values.get(0))));
    int end = text.length();
    for (int blank = own; asWritten && blank < values.size(); blank++) {
      end = text.lastIndexOf(separator, end - 1);
    }
    out.append(asWritten ? text.substring(0, end) : cells(values.subList(0, own)));
    if (!broken || values.size() > columns) {
      for (int missing = own; missing < columns; missing++) {
        out.append(separator);
      }
      if (row.kind() == Original.Kind.HEADER) {
        addedNames.forEach(name -> out.append(separator).append(name));
      } else {
        addCells(verdict, separator, decimalMark, out);
      }
    }
    if (values.size() > own) {
      out.append(
          asWritten ? text.substring(end) : separator + cells(values.subList(own, values.size())));
    }
    out.append(written.end());
  }

  private String converted(String lines) {
    return LINE.matcher(lines)
        .replaceAll(
            line -> Matcher.quoteReplacement(cells(CsvCells.split(line.group(), inputSeparator))));
  }

  private String cells(List<String> values) {
    return values.stream().map(CsvCells::cell).collect(joining(String.valueOf(separator)));
  }
}
