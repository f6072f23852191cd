package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.io.FileFormatException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The fields that one read takes beside text and rating: those to keep, and then the date. */
public final class KeptFields {
  private static final int NAMES_LISTED = 50;

  private final List<String> names;
  private final @Nullable String dateField;
  private final DateParser dates;
  private final List<FieldNames> wanted;
  private final Set<Integer> found = ConcurrentHashMap.newKeySet();
  private final Set<String> offered = new LinkedHashSet<>();

  /** Takes the caller's options. */
  public KeptFields(List<String> names, @Nullable String dateField, DateParser dates) {
    this.names = names;
    this.dateField = dateField;
    this.dates = dates;
    wanted = wanted(UnaryOperator.identity());
  }

  /** Returns the names of the fields to keep, as the caller wrote them. */
  public List<String> names() {
    return names;
  }

  /** Returns whether text and rating are all that is wanted. */
  public boolean isEmpty() {
    return wanted.isEmpty();
  }

  /** Returns the date's index among the wanted fields, or -1. */
  int dateIndex() {
    return dateField == null ? -1 : names.size();
  }

  boolean isDate(String field) {
    return dateField != null && wanted.get(dateIndex()).matches(field);
  }

  /** Returns the wanted fields, each named as {@code inRecord} says that a record names it. */
  List<FieldNames> wanted(UnaryOperator<String> inRecord) {
    List<FieldNames> all = new ArrayList<>();
    names.forEach(name -> all.add(FieldNames.kept(inRecord.apply(name))));
    if (dateField != null) {
      all.add(FieldNames.date(inRecord.apply(dateField)));
    }
    return all;
  }

  /** Returns each wanted field's index among a record's, or -1. Calls must not overlap. */
  public int[] find(List<String> fields) {
    fields.stream().takeWhile(name -> offered.size() < NAMES_LISTED).forEach(offered::add);
    int[] indexes = new int[wanted.size()];
    for (int i = 0; i < indexes.length; i++) {
      indexes[i] = wanted.get(i).best(fields);
      if (indexes[i] >= 0) {
        noteFound(i);
      }
    }
    return indexes;
  }

  /**
   * Returns each wanted field's column, which must be there, and the only one that fits so well.
   */
  int[] columns(List<String> header, String file, long line) throws FileFormatException {
    int[] columns = find(header);
    for (int i = 0; i < columns.length; i++) {
      FieldNames field = wanted.get(i);
      if (columns[i] < 0) {
        throw new FileFormatException(file, line, field.missing(header));
      }
      int rank = field.rank(header.get(columns[i]));
      List<String> fitting = header.stream().filter(name -> field.rank(name) == rank).toList();
      if (fitting.size() > 1) {
        throw new FileFormatException(file, line, field.either(fitting));
      }
    }
    return columns;
  }

  /** Notes that some record has a wanted field. Thread-safe. */
  void noteFound(int index) {
    found.add(index);
  }

  /** Where records name their own fields, any one may lack a field, but not all of them. */
  public void requireFound(String file, List<String> firstFields) throws FileFormatException {
    offered.addAll(firstFields);
    for (int i = 0; i < wanted.size(); i++) {
      if (!found.contains(i)) {
        throw new FileFormatException(file, 0, wanted.get(i).missing(offered));
      }
    }
  }

  /** Throws if any field is wanted of a file that was read as {@code layout}. */
  void requireNone(String file, String layout) throws FileFormatException {
    if (!isEmpty()) {
      throw new FileFormatException(
          file,
          0,
          wanted.get(0).missing()
              + ", since the file was read as "
              + layout
              + ", which has no fields; leave out keepFields(...) and dateField(...), or, if it is"
              + " a table, name its text with textField(...)");
    }
  }

  /** Returns a record with the values at the indexes that {@link #find} gave. */
  public UnparsedReview addTo(
      UnparsedReview record, int[] indexes, IntFunction<String> valueAt, String file, long line) {
    String[] values = new String[indexes.length];
    Arrays.setAll(values, i -> indexes[i] < 0 ? "" : valueAt.apply(indexes[i]));
    return addTo(record, values, file, line);
  }

  /** Returns a record with a value for each wanted field. Its date is parsed when it is. */
  UnparsedReview addTo(UnparsedReview record, String[] values, String file, long line) {
    return new UnparsedReview() {
      @Override
      public RawReview parse() throws FileFormatException {
        RawReview review = record.parse();
        if (review.text().isBlank()) {
          return review;
        }
        String[] kept = new String[names.size()];
        Arrays.setAll(kept, i -> FieldValues.stripped(values[i]));
        return review.with(
            names.isEmpty() ? review.fields() : new FieldValues(names, Arrays.asList(kept)),
            dateField == null ? review.date() : dates.parse(values[dateIndex()], file, line));
      }

      @Override
      public int length() {
        int length = record.length();
        for (String value : values) {
          length += value.length() + FieldValues.OVERHEAD;
        }
        return length;
      }
    };
  }
}
