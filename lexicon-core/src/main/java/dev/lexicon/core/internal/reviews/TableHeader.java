package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.internal.files.Row;
import dev.lexicon.core.io.FileFormatException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Tells a table's header from its other rows. */
final class TableHeader {
  /** The best {@link #fit}. */
  static final int TEXT_AND_RATING = 5;

  private TableHeader() {}

  /** Returns how much a row looks like the header, so that a title such as "Reviews" loses. */
  static ToIntFunction<List<String>> fit(ReadOptions options) {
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
      if (holdsRating(cells)) {
        // A column may be called "positive", or "0".
        return named && text ? 2 : 0;
      }
      return named && text ? 4 : named ? 3 : text ? 1 : 0;
    };
  }

  /** Returns whether a supposed header is only a row with a cell such as "comment" in it. */
  static boolean isData(Row header, List<Row> rows, ReadOptions options) {
    int index = rows.indexOf(header);
    if (index < 0 || fit(options).applyAsInt(header.cells()) == TEXT_AND_RATING) {
      return false;
    }
    List<Row> below = rows.subList(index + 1, rows.size());
    if (FieldNames.text(options).best(header.cells()) < 0 && !standsOut(header, below)) {
      // With only a word such as "Recommended" to go by, the error must not quote the row.
      return FieldNames.isLastResort(header.cell(FieldNames.rating(options).best(header.cells())))
          || index > 0;
    }
    return options.textFields().isEmpty()
        && (holdsRatingLikeThoseBelow(header, below)
            || (index > 0
                && filled(rows.get(index - 1).cells()).size()
                    >= Math.max(2, filled(header.cells()).size())));
  }

  private static boolean holdsRatingLikeThoseBelow(Row row, List<Row> below) {
    for (int column = 0; column < row.width() && !below.isEmpty(); column++) {
      Rating own = RatingParser.parseAnywhere(row.cell(column));
      Rating next = RatingParser.parse(below.get(0).cell(column));
      if (own != null && own.isPresent() && next != null && own.kind() == next.kind()) {
        return true;
      }
    }
    return false;
  }

  static List<String> filled(List<String> cells) {
    return cells.stream().filter(cell -> !cell.isBlank()).toList();
  }

  static boolean holdsRating(List<String> cells) {
    for (String cell : cells) {
      Rating rating = RatingParser.parseAnywhere(cell);
      if (rating != null && rating.isPresent()) {
        return true;
      }
    }
    return false;
  }

  /** Returns the error for a table none of whose first {@code rows} names a known field. */
  static FileFormatException notFound(
      List<Row> rows, String file, ReadOptions options, String advice) {
    Row widest = rows.get(0);
    for (Row row : rows) {
      if (holdsRating(row.cells())) {
        // Under a title, the first record may be the widest row.
        widest = widest.width() == 1 && row.width() > 1 ? row : widest;
        break;
      }
      widest = row.width() > widest.width() ? row : widest;
    }
    FieldNames wanted = FieldNames.text(options);
    String nameThem =
        "name its " + widest.width() + " columns with fieldNames(...), calling one \"text\"";
    String problem;
    if (standsOut(widest, rows.subList(rows.indexOf(widest) + 1, rows.size()))) {
      problem = wanted.missing(widest.cells());
    } else if (holdsRating(widest.cells())) {
      problem = "the table has no header row; " + nameThem;
    } else {
      problem =
          wanted.missing()
              + " in this row, which may be no header; if it is one, name the field with"
              + " textField(...), and if the table has none, "
              + nameThem;
    }
    return new FileFormatException(file, widest.line(), problem + advice);
  }

  /** Returns whether a row is so unlike those below it that it is safe to quote as their names. */
  private static boolean standsOut(Row row, List<Row> below) {
    List<String> filled = filled(row.cells());
    if (filled.stream().anyMatch(TableHeader::startsWithDigit)
        || holdsRatingLikeThoseBelow(row, below)) {
      return false;
    }
    if (furtherRows(below) > 0) {
      return true;
    }
    boolean identifiers = filled.stream().allMatch(cell -> cell.matches("[a-z\\d_]+"));
    for (int column = 0; column < row.width(); column++) {
      List<String> values = column(below, column);
      if (!row.cell(column).isBlank()
          && !values.isEmpty()
          && ((values.stream().allMatch(TableHeader::isValue)
                  && RatingParser.parse(row.cell(column)) == null)
              || (values.stream().allMatch(TableHeader::startsWithDigit)
                  && holdsRating(List.of(row.cell(column))))
              || (identifiers && values.stream().anyMatch(value -> value.contains(" "))))) {
        return true;
      }
    }
    return false;
  }

  private static List<String> column(List<Row> rows, int column) {
    return filled(rows.stream().map(row -> row.cell(column)).toList());
  }

  private static boolean isValue(String cell) {
    return startsWithDigit(cell) || RatingParser.parse(cell) != null;
  }

  private static boolean startsWithDigit(String cell) {
    return !cell.isBlank() && Character.isDigit(cell.strip().charAt(0));
  }

  /** Returns how many of the rows under a header are a survey tool's further headers. */
  static int furtherRows(List<Row> rows) {
    for (int i = Math.min(2, rows.size()) - 1; i >= 0; i--) {
      if (rows.get(i).cells().stream()
          .anyMatch(cell -> cell.matches("\\{.ImportId.*") || cell.equals("Open-Ended Response"))) {
        return i + 1;
      }
    }
    if (rows.size() < 2 || rows.get(0).cells().stream().anyMatch(c -> isValue(c) && !c.isBlank())) {
      return 0;
    }
    // The questions in full: words above columns of numbers and dates.
    Row first = rows.get(0);
    List<Row> below = rows.subList(1, rows.size());
    List<String> aboveValues =
        IntStream.range(0, Math.max(first.width(), below.get(0).width()))
            .filter(c -> !column(below, c).isEmpty())
            .filter(c -> column(below, c).stream().allMatch(TableHeader::isValue))
            .mapToObj(first::cell)
            .toList();
    boolean asks = aboveValues.stream().anyMatch(cell -> cell.strip().matches(".+ .+[ ?].*"));
    return (asks || aboveValues.size() > 1) && aboveValues.stream().noneMatch(String::isBlank)
        ? 1
        : 0;
  }

  /** Returns the names with each repeated one numbered, so that an option can tell them apart. */
  static List<String> distinct(List<String> cells) {
    Map<String, Integer> copies = new HashMap<>();
    cells.forEach(cell -> copies.merge(cell, 1, Integer::sum));
    Map<String, Integer> seen = new HashMap<>();
    List<String> names = new ArrayList<>();
    for (String cell : cells) {
      boolean repeated = !cell.isBlank() && copies.getOrDefault(cell, 0) > 1;
      names.add(repeated ? cell.strip() + " (" + seen.merge(cell, 1, Integer::sum) + ")" : cell);
    }
    return names;
  }

  /** Returns whether two rows hold the same names, however they are spelt. */
  static boolean sameNames(List<String> one, List<String> other) {
    return one.stream().map(Cells::key).toList().equals(other.stream().map(Cells::key).toList());
  }

  /** Returns the error for {@code fieldNames} that do not match the table. */
  static FileFormatException wrongCount(int names, Row row, String file) {
    return new FileFormatException(
        file,
        row.line(),
        "fieldNames(...) gives "
            + names
            + (names == 1 ? " name for " : " names for ")
            + row.cells().size()
            + " columns; name every column, in order");
  }
}
