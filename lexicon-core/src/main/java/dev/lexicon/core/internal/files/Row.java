package dev.lexicon.core.internal.files;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of a table.
 *
 * @param line the line on which it starts, from 1
 * @param cells its cells, unquoted but not trimmed
 * @param problem why it could not be split into cells, if so; reading can go on after it
 */
public record Row(long line, List<String> cells, @Nullable String problem) {
  /** Returns a cell, or "" if the row is shorter or the column is -1. */
  public String cell(int column) {
    return column >= 0 && column < cells.size() ? cells.get(column) : "";
  }

  /** Returns the number of cells up to the last one that is not blank. */
  public int width() {
    int width = cells.size();
    while (width > 0 && cells.get(width - 1).isBlank()) {
      width--;
    }
    return width;
  }
}
