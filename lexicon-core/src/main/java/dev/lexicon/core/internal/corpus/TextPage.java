package dev.lexicon.core.internal.corpus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.lexicon.core.internal.reviews.FieldValues;
import dev.lexicon.core.internal.reviews.Rating;
import dev.lexicon.core.internal.reviews.RawDate;
import dev.lexicon.core.internal.reviews.RawReview;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive reviews as bytes, less their ratings.
 *
 * <p>A string is its length and its bytes, or minus its length and its chars. Like a String it
 * takes one byte a char or two, which is quicker than UTF-8 and keeps the half emoji of a cut-off
 * text. A review is its text and its fields' values. Marks before it, odd negative numbers that no
 * length can be, give its date and whatever does not follow from the review before; so one with a
 * row number alone takes no more room than its text.
 */
final class TextPage {
  private static final int ROW = -1;
  private static final int FILE = -3;
  private static final int NAMES = -5;
  private static final int DATE = -7;
  private static final int DATE_IF_MONTHS_FIRST = -9;

  private ByteBuffer bytes;
  private int reviews;
  private long row;
  private String file = "";
  private List<String> names = List.of();

  /** Starts a page to add to. */
  TextPage(int expectedBytes) {
    bytes = ByteBuffer.allocate(expectedBytes);
  }

  /** Starts to read a page. */
  TextPage(byte[] page) {
    bytes = ByteBuffer.wrap(page);
  }

  int reviews() {
    return reviews;
  }

  SpillStore.Kept<byte[]> keepIn(SpillStore store) {
    return store.keep(bytes.array(), bytes.position());
  }

  void add(RawReview review) {
    if (review.row() != ++row) {
      row = review.row();
      mark(ROW, row);
    }
    if (!review.file().equals(file)) {
      file = review.file();
      mark(FILE, 0);
      put(file);
    }
    if (!review.fields().names().equals(names)) {
      names = review.fields().names();
      mark(NAMES, names.size());
      names.forEach(this::put);
    }
    RawDate date = review.date();
    if (date != null) {
      mark(DATE, date.in(false).toEpochDay());
      if (!date.in(true).equals(date.in(false))) {
        mark(DATE_IF_MONTHS_FIRST, date.in(true).toEpochDay());
      }
    }
    put(review.text());
    for (int i = 0; i < names.size(); i++) {
      put(review.fields().values().get(i));
    }
    reviews++;
  }

  private void mark(int mark, long value) {
    reserve(Long.BYTES);
    bytes.putInt(mark).putLong(value);
  }

  private void put(String text) {
    byte[] narrow = text.getBytes(ISO_8859_1);
    if (text.equals(new String(narrow, ISO_8859_1))) {
      reserve(narrow.length);
      bytes.putInt(narrow.length).put(narrow);
    } else {
      reserve(2 * text.length());
      bytes.putInt(-2 * text.length()).asCharBuffer().put(text);
      bytes.position(bytes.position() + 2 * text.length());
    }
  }

  private void reserve(int length) {
    int needed = Integer.BYTES + length;
    if (bytes.remaining() < needed) {
      bytes = ByteBuffer.allocate(bytes.capacity() * 3 / 2 + needed).put(bytes.flip());
    }
  }

  boolean hasNext() {
    return bytes.hasRemaining();
  }

  /** Returns the next review, unrated. */
  RawReview next(boolean monthsFirst) {
    RawDate date = readMarks(monthsFirst);
    String text = string();
    FieldValues fields =
        names.isEmpty() ? FieldValues.NONE : new FieldValues(names, strings(names.size()));
    return new RawReview(text, Rating.NONE, fields, date, row, file);
  }

  void skip() {
    readMarks(false);
    for (int i = 0; i <= names.size(); i++) {
      int length = bytes.getInt();
      bytes.position(bytes.position() + Math.abs(length));
    }
  }

  /** Moves to the next review's text, and returns its date. */
  private @Nullable RawDate readMarks(boolean monthsFirst) {
    RawDate date = null;
    row++;
    while (bytes.getInt(bytes.position()) % 2 == -1) {
      int mark = bytes.getInt();
      long value = bytes.getLong();
      if (mark == ROW) {
        row = value;
      } else if (mark == FILE) {
        file = string();
      } else if (mark == NAMES) {
        names = strings((int) value);
      } else if (mark == DATE || monthsFirst) {
        date = RawDate.of(LocalDate.ofEpochDay(value));
      }
    }
    return date;
  }

  private List<String> strings(int count) {
    String[] strings = new String[count];
    Arrays.setAll(strings, i -> string());
    return Arrays.asList(strings);
  }

  private String string() {
    int length = bytes.getInt();
    String text =
        length < 0
            ? bytes.asCharBuffer().limit(-length / 2).toString()
            : new String(bytes.array(), bytes.position(), length, ISO_8859_1);
    bytes.position(bytes.position() + Math.abs(length));
    return text;
  }
}
