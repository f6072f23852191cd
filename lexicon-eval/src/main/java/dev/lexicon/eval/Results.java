package dev.lexicon.eval;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.internal.AtomicFile;
import dev.lexicon.core.internal.files.CsvCells;
import dev.lexicon.eval.internal.table.TextTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The outcome of a {@link Comparison}. Immutable and thread-safe. */
public final class Results {
  record Measurement(
      String lexicon,
      String test,
      Metric metric,
      Evaluation evaluation,
      @Nullable Interval interval,
      @Nullable Difference difference) {}

  private final List<Measurement> rows;

  Results(List<Measurement> rows) {
    this.rows = List.copyOf(rows);
  }

  /** Returns how the named lexicon did on the named test. */
  public Evaluation evaluation(String lexicon, String test) {
    for (Measurement row : rows) {
      if (row.lexicon().equals(lexicon) && row.test().equals(test)) {
        return row.evaluation();
      }
    }
    throw new IllegalArgumentException(
        "no lexicon \"" + lexicon + "\" was judged on a test \"" + test + "\"");
  }

  /** Returns a plain-text table with a row a lexicon, and a column for each test and metric. */
  public String toText() {
    return grid().toText();
  }

  /** Returns the table of {@link #toText} as Markdown. */
  public String toMarkdown() {
    return grid().toMarkdown();
  }

  /**
   * Returns CSV with a row for each lexicon, test and metric. A name that a spreadsheet would run
   * as a formula or read as a number gets an apostrophe in front.
   */
  public String toCsv() {
    StringBuilder csv =
        new StringBuilder("lexicon,test,metric,items,value,low,high,gain,gain_low,gain_high,p\r\n");
    for (Measurement row : rows) {
      Interval interval = row.interval();
      Difference difference = row.difference();
      csv.append(
          String.join(
              ",",
              CsvCells.text(row.lexicon()),
              CsvCells.text(row.test()),
              row.metric().title(),
              Integer.toString(row.evaluation().size()),
              interval == null ? CsvCells.number(value(row)) + ",," : cells(interval),
              difference == null ? ",," : cells(difference.gain()),
              difference == null ? "" : CsvCells.number(difference.pValue())));
      csv.append("\r\n");
    }
    return csv.toString();
  }

  /** Saves {@link #toCsv} whole or not at all, as UTF-8 with the byte-order mark Excel needs. */
  public void writeCsv(Path file) throws IOException {
    AtomicFile.write(file, out -> out.write(("\uFEFF" + toCsv()).getBytes(UTF_8)));
  }

  /** Returns {@link #toText}. */
  @Override
  public String toString() {
    return toText();
  }

  private TextTable grid() {
    List<String> header = new ArrayList<>(List.of("lexicon"));
    Map<String, List<String>> byLexicon = new LinkedHashMap<>();
    for (Measurement row : rows) {
      if (row.lexicon().equals(rows.get(0).lexicon())) {
        header.add(row.test() + ": " + row.metric().title());
      }
      byLexicon
          .computeIfAbsent(row.lexicon(), name -> new ArrayList<>(List.of(name)))
          .add(cell(row));
    }
    List<List<String>> lines = new ArrayList<>(List.of(header));
    lines.addAll(byLexicon.values());
    return new TextTable(lines);
  }

  private static String cell(Measurement row) {
    if (Double.isNaN(value(row))) {
      return "n/a";
    }
    Interval interval = row.interval();
    Difference difference = row.difference();
    String cell =
        interval == null ? String.format(Locale.ROOT, "%.3f", value(row)) : interval.toString();
    return difference == null || Double.isNaN(difference.pValue())
        ? cell
        : String.format(
            Locale.ROOT,
            "%s (%+.3f, p %.4f)",
            cell,
            difference.gain().value(),
            difference.pValue());
  }

  private static String cells(Interval interval) {
    return String.join(
        ",",
        CsvCells.number(interval.value()),
        CsvCells.number(interval.low()),
        CsvCells.number(interval.high()));
  }

  private static double value(Measurement row) {
    return row.evaluation().value(row.metric());
  }
}
