package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.corpus.LeftOut;
import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.internal.files.CsvCells;
import dev.lexicon.core.internal.files.Row;
import dev.lexicon.core.internal.files.Transcript;
import dev.lexicon.core.io.FileFormatException;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The reviews in the rows under a header, of a text file or a worksheet. */
final class RowReviews implements ReviewSource {
  /** Where the rows come from. */
  interface Rows extends Closeable {
    /** Returns the next row that is not blank, or null at the end. */
    @Nullable Row next() throws IOException;

    /** Returns why a row cannot be trusted, or null. The columns are those that will be read. */
    @Nullable String check(Row row, Row header, int[] text, int rating);

    /** Returns how many rows there have been so far, blank ones included. */
    long count();

    /** Says which columns will be kept, and which is the date's, or -1. */
    default void keep(int[] columns, int date) {}

    /** Returns the last row, at first the header, as it stands in a file that is being copied. */
    default Transcript.@Nullable Passage written() {
      return null;
    }

    default Original.@Nullable Dialect dialect() {
      return null;
    }

    default boolean isWaiting() throws IOException {
      return false;
    }
  }

  /** A row, and how many there were up to it. */
  private record Counted(Row row, long count, Transcript.@Nullable Passage written) {}

  /** What a spreadsheet's last row says beside its sums. */
  private static final Set<String> TOTALS = Set.of("total", "totals", "grandtotal", "sum");

  private static final int SAMPLE_CHARACTERS = 100_000;

  private final Rows rows;
  private final Row header;
  private final List<String> names;
  private final String file;
  private final ReadOptions options;
  private final Queue<Counted> readAhead = new ArrayDeque<>();
  private final int[] text;
  private final int rating;
  private final int[] kept;
  private long rowsAbove;
  private long rowsSoFar;
  private long lastHeaderLine;
  private @Nullable Original original;

  /** Held back until the rows before it have been read, since one of them may be broken. */
  private @Nullable IOException failure;

  /** A header on line 0 is the caller's {@code fieldNames}. */
  RowReviews(Rows rows, Row header, String file, ReadOptions options) throws IOException {
    this.rows = rows;
    this.header = header;
    this.file = file;
    this.options = options;
    names = TableHeader.distinct(header.cells());
    rowsAbove = rows.count();
    kept = options.kept().columns(names, file, header.line());
    int date = options.kept().dateIndex();
    rows.keep(
        options.copying() ? IntStream.range(0, names.size()).toArray() : kept,
        date < 0 ? -1 : kept[date]);
    if (options.copying() && header.line() > 0) {
      readAhead.add(new Counted(header, rowsAbove, rows.written()));
    }
    FieldSample sample = sample();
    List<FieldNames> wanted = FieldNames.text(options).each();
    text = new int[wanted.size()];
    for (int i = 0; i < text.length; i++) {
      text[i] =
          column(
              TextChoice.of(sample, wanted.get(i), options.kept(), file, header.line()),
              wanted.get(i));
      options.notes().textFrom(names.get(text[i]));
    }
    List<String> ratings = RatingChoice.of(sample, options, file, header.line());
    boolean unrated = ratings.isEmpty() && options.ratingField() == null;
    rating = unrated ? -1 : column(ratings, FieldNames.rating(options));
    if (!unrated) {
      options.notes().ratingFrom(names.get(rating));
    }
  }

  private int column(List<String> chosen, FieldNames wanted) throws FileFormatException {
    if (chosen.isEmpty()) {
      throw new FileFormatException(file, header.line(), wanted.missing(names));
    }
    return names.indexOf(chosen.get(0));
  }

  /** Reads the first rows ahead, less any further headers, and returns their values. */
  private FieldSample sample() throws IOException {
    List<Row> first = new ArrayList<>();
    try {
      long characters = 0;
      Row row;
      while (first.size() < FieldSample.RECORDS
          && characters < SAMPLE_CHARACTERS
          && !rows.isWaiting()
          && (row = nextRow()) != null) {
        if (kindOf(row) == Original.Kind.RECORD) {
          first.add(row);
        }
        readAhead.add(new Counted(row, rows.count(), rows.written()));
        for (String cell : row.cells()) {
          characters += cell.length() + 1;
        }
      }
    } catch (IOException e) {
      failure = e;
    }
    int headers = TableHeader.furtherRows(first);
    if (header.line() == 0 && !first.isEmpty()) {
      headers = TableHeader.sameNames(first.get(0).cells(), header.cells()) ? 1 : 0;
      rowsAbove = headers > 0 ? readAhead.element().count() : rowsAbove;
    }
    options.notes().leaveOut(LeftOut.HEADER_ROWS, headers);
    lastHeaderLine = headers > 0 ? first.get(headers - 1).line() : header.line();
    for (int i = 0; i < headers && !options.copying(); i++) {
      readAhead.remove();
    }
    List<Row> records = first.subList(headers, first.size());
    FieldNames wanted = FieldNames.text(options);
    List<String> rivals = names.stream().filter(wanted::matches).toList();
    if (records.isEmpty() && rows.isWaiting() && !wanted.isStated() && rivals.size() > 1) {
      throw new FileFormatException(file, header.line(), wanted.either(rivals)); // No values tell.
    }
    FieldSample sample = new FieldSample();
    for (Row row : records.isEmpty() ? List.of(new Row(0, List.of(), null)) : records) {
      sample.next();
      boolean footer =
          sample.records() == records.size() && row.cells().stream().anyMatch(RowReviews::isTotal);
      boolean misleads = footer || row.width() > names.size();
      for (int column = 0; column < names.size(); column++) {
        sample.put(names.get(column), misleads ? "" : row.cell(column));
      }
    }
    return sample;
  }

  /** Passes over a repeated header, as where files were joined. */
  private @Nullable Row nextRow() throws IOException {
    Row row = rows.next();
    while (row != null && !options.copying() && repeatsHeader(row)) {
      options.notes().leaveOut(LeftOut.HEADER_ROWS, 1);
      row = rows.next();
    }
    return row;
  }

  private boolean repeatsHeader(Row row) {
    return header.width() > 1 && row.cells().equals(header.cells());
  }

  private Original.Kind kindOf(Row row) {
    if (row.problem() == null && row.width() == 0) {
      return Original.Kind.BLANK;
    }
    return row.line() <= lastHeaderLine || repeatsHeader(row)
        ? Original.Kind.HEADER
        : Original.Kind.RECORD;
  }

  @Override
  public @Nullable UnparsedReview next() throws IOException {
    if (readAhead.isEmpty() && failure != null) {
      throw failure;
    }
    Counted ahead = readAhead.poll();
    Row row = ahead == null ? nextRow() : ahead.row();
    rowsSoFar = ahead == null ? rows.count() : ahead.count();
    if (row == null) {
      return null;
    }
    if (options.copying()) {
      Transcript.Passage written = ahead == null ? rows.written() : ahead.written();
      Original.Dialect dialect = rows.dialect();
      List<String> values =
          row.problem() != null && written != null && dialect != null
              ? CsvCells.split(written.text(), Objects.requireNonNull(dialect.separator()))
              : row.cells();
      original = new Original(kindOf(row), names, values, null, written);
      if (original.kind() != Original.Kind.RECORD) {
        return new RawReview("", Rating.NONE);
      }
    }
    String problem = rows.check(row, header, text, rating);
    if (problem != null) {
      return UnparsedReview.broken(file, row.line(), problem);
    }
    String joined = "";
    for (int column : text) {
      joined = ReviewText.append(joined, names.get(column), row.cell(column));
    }
    UnparsedReview review =
        options.review(isTotal(joined) ? "" : joined, row.cell(rating), file, row.line());
    return kept.length == 0
        ? review
        : options.kept().addTo(review, kept, row::cell, file, row.line());
  }

  @Override
  public long row() {
    return rowsSoFar - rowsAbove;
  }

  @Override
  public @Nullable Original original() {
    return original;
  }

  @Override
  public Original.@Nullable Dialect dialect() {
    return rows.dialect();
  }

  @Override
  public boolean isWaiting() throws IOException {
    return readAhead.isEmpty() && failure == null && rows.isWaiting();
  }

  private static boolean isTotal(String cell) {
    return cell.length() < 16 && TOTALS.contains(Cells.key(cell));
  }

  @Override
  public List<String> fields() {
    return names;
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
