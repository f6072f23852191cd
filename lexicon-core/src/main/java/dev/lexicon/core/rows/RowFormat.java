package dev.lexicon.core.rows;

import dev.lexicon.core.internal.files.CsvCells;
import dev.lexicon.core.internal.reviews.Original;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import org.jspecify.annotations.Nullable;

/** How records are written out again, with the added fields. Thread-safe. */
abstract class RowFormat {
  final List<Added> added;
  final List<String> addedNames;

  /** The names that were used instead, in records that have one of the added names. */
  final Set<String> otherNames = new ConcurrentSkipListSet<>();

  RowFormat(List<Added> added, Collection<String> inputNames) {
    this.added = added;
    addedNames = Added.names(added, inputNames);
  }

  /** Returns what stands before the first row. */
  String start() {
    return "";
  }

  /**
   * Writes a row.
   *
   * @param verdict null for a header, a blank row and a broken record
   * @param first whether no record came before it
   */
  abstract void write(
      Original row, Added.@Nullable Verdict verdict, boolean first, StringBuilder out);

  /** Returns what stands after the last row. */
  String end() {
    return "";
  }

  final void addCells(
      Added.@Nullable Verdict verdict, char separator, char decimalMark, StringBuilder out) {
    for (Added field : added) {
      String value = verdict == null ? "" : field.cell(verdict, decimalMark);
      boolean bare = field == Added.SCORE && decimalMark != separator;
      out.append(separator).append(bare ? value : CsvCells.cell(value));
    }
  }
}
