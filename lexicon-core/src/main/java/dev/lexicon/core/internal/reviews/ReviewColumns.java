package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.internal.files.Row;
import dev.lexicon.core.io.FileFormatException;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/** A table's header, which makes reviews of its rows. */
final class ReviewColumns {
  /** The best {@link #headerFit}. */
  static final int TEXT_AND_RATING = 5;

  /** What a spreadsheet's last row says beside its sums. */
  private static final Set<String> TOTALS = Set.of("total", "totals", "grandtotal", "sum");

  private final String file;
  private final ReadOptions options;
  private final Row header;
  private final int text;
  private final int rating;

  ReviewColumns(Row header, String file, ReadOptions options) throws FileFormatException {
    this.file = file;
    this.options = options;
    this.header = header;
    FieldNames textNames = FieldNames.text(options);
    FieldNames ratingNames = FieldNames.rating(options);
    text = textNames.best(header.cells());
    rating = ratingNames.best(header.cells());
    if (text < 0) {
      throw new FileFormatException(file, header.line(), textNames.missing("text", names()));
    }
    if (rating < 0 && options.ratingField() != null) {
      throw new FileFormatException(file, header.line(), ratingNames.missing("rating", names()));
    }
    FieldNames.requireClearRating(names(), options, file, header.line());
  }

  /** Returns how much a row looks like the header, so that a title such as "Reviews" loses. */
  static ToIntFunction<List<String>> headerFit(ReadOptions options) {
    FieldNames textNames = FieldNames.text(options);
    FieldNames ratingNames = FieldNames.rating(options);
    return cells -> {
      boolean text = textNames.best(cells) >= 0;
      boolean rating = ratingNames.best(cells) >= 0;
      if (!text && !rating) {
        return 0;
      }
      if (text && rating) {
        return TEXT_AND_RATING;
      }
      List<String> filled = filled(cells);
      if (filled.size() == 1) {
        return text ? 1 : 0;
      }
      boolean named = filled.stream().allMatch(FieldNames::looksLikeName);
      return holdsRating(cells) ? 0 : named && text ? 4 : named ? 3 : text ? 1 : 0;
    };
  }

  /** Returns whether a supposed header is only a row with a cell such as "comment" in it. */
  static boolean isAmidData(Row header, List<Row> rows, ReadOptions options) {
    int index = rows.indexOf(header);
    return index > 0
        && options.textField() == null
        && headerFit(options).applyAsInt(header.cells()) < TEXT_AND_RATING
        && filled(rows.get(index - 1).cells()).size() >= Math.max(2, filled(header.cells()).size());
  }

  static List<String> filled(List<String> cells) {
    return cells.stream().filter(cell -> !cell.isBlank()).toList();
  }

  /** Returns the error for a table none of whose first {@code rows} names a known field. */
  static FileFormatException noHeader(
      List<Row> rows, String file, ReadOptions options, String advice) {
    Row widest = rows.get(0);
    for (Row row : rows) {
      if (row.width() > widest.width() && !holdsRating(row.cells())) {
        widest = row;
      }
      if (holdsRating(row.cells())) {
        break;
      }
    }
    String problem =
        holdsRating(widest.cells())
            ? "the table has no header row; name its "
                + widest.width()
                + " columns with fieldNames(...), such as fieldNames(\"text\", \"rating\")"
            : FieldNames.text(options).missing("text", widest.cells());
    return new FileFormatException(file, widest.line(), problem + advice);
  }

  static boolean holdsRating(List<String> cells) {
    for (String cell : cells) {
      Rating rating = RatingParser.parse(cell);
      if (rating != null && rating.isPresent()) {
        return true;
      }
    }
    return false;
  }

  List<String> names() {
    return header.cells();
  }

  /** Returns whether a row repeats the header, as happens where files were joined. */
  boolean isHeader(Row row) {
    return header.line() > 0 && header.width() > 1 && row.cells().equals(header.cells());
  }

  /** Returns the row's review, after checking that no separator has shifted its cells. */
  UnparsedReview checkedReview(Row row) {
    if (row.problem() != null) {
      return UnparsedReview.broken(file, row.line(), row.problem());
    }
    int cells = row.cells().size();
    if (cells < header.width() || row.width() > header.width() + unnamedColumns(row)) {
      return UnparsedReview.broken(
          file,
          row.line(),
          "expected "
              + header.width()
              + " fields, but found "
              + cells
              + "; text that holds the separator or a line break must be in quotes");
    }
    return review(row);
  }

  /** Columns without a name are real if the row is exactly as long as the header. */
  private int unnamedColumns(Row row) {
    int all = header.cells().size();
    return row.cells().size() == all ? all - header.width() : 0;
  }

  UnparsedReview review(Row row) {
    String cell = row.cell(text);
    boolean footer = cell.length() < 16 && TOTALS.contains(Cells.key(cell));
    return options.review(footer ? "" : cell, row.cell(rating), file, row.line());
  }
}
