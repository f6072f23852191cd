package dev.lexicon.embeddings.internal.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.embeddings.internal.table.VectorTable;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/** Collects a file's rows, and applies the rules and limits that text and binary files share. */
final class VectorRows {
  static final int MAX_WORD_BYTES = 4096;

  /** A word's string and its places in the list and the index. */
  private static final int BYTES_PER_WORD = 100;

  private final String name;
  private final boolean binary;
  private final long claimed;
  private final int wanted;
  private final float[] vector;
  private final VectorTable.Builder table;
  private final CharsetDecoder decoder = UTF_8.newDecoder();
  private long count;
  private long bytes;

  /**
   * Expects {@code claimed} rows, or any number if that is -1, and keeps the first {@code wanted}.
   */
  VectorRows(String name, boolean binary, long line, long claimed, long dimensions, int wanted)
      throws FileFormatException {
    this.name = name;
    this.binary = binary;
    this.claimed = claimed;
    this.wanted = wanted;
    if (dimensions < 1 || dimensions > VectorTable.MAX_DIMENSIONS) {
      throw new FileFormatException(
          name,
          line,
          "vectors of " + dimensions + " dimensions; expected 1 to " + VectorTable.MAX_DIMENSIONS);
    }
    vector = new float[(int) dimensions];
    long kept = Math.min(claimed, wanted);
    if (kept * (dimensions * Float.BYTES + BYTES_PER_WORD) > HeapShare.VECTOR_FILE.bytes()) {
      throw tooLarge(
          name, line, "the header's " + claimed + " vectors of " + dimensions + " dimensions");
    }
    table = new VectorTable.Builder(vector.length);
  }

  static FileFormatException tooLarge(String name, long line, String what) {
    return new FileFormatException(
        name,
        line,
        what
            + " do not fit in "
            + HeapShare.describeHeap()
            + "; read fewer with read(file, maxWords), or give the JVM more with -Xmx");
  }

  /** Returns the array to fill before each {@link #add}. */
  float[] vector() {
    return vector;
  }

  /** Returns whether the caller has all the rows that it asked for. */
  boolean enough() {
    return count == wanted && count != claimed;
  }

  /** Returns whether all of the header's rows have been added. */
  boolean complete() {
    return count == claimed;
  }

  void add(String word, long line) throws FileFormatException {
    if (3 * word.length() > MAX_WORD_BYTES && word.getBytes(UTF_8).length > MAX_WORD_BYTES) {
      throw wordTooLong(line);
    }
    if (!(VectorTable.length(vector) < VectorTable.MAX_LENGTH)) {
      throw error(line, "a value that is infinite, too large or not a number");
    }
    bytes += (long) vector.length * Float.BYTES + BYTES_PER_WORD + word.length();
    if (bytes > HeapShare.VECTOR_FILE.bytes()) {
      throw tooLarge(name, line, "more than " + count + " vectors");
    }
    table.add(word, vector);
    count++;
  }

  /** Decodes UTF-8. word2vec cuts long words inside a character, which then becomes U+FFFD. */
  String decode(byte[] word, int length, long line) throws FileFormatException {
    ByteBuffer in = ByteBuffer.wrap(word, 0, length);
    CharBuffer out = CharBuffer.allocate(length);
    if (decoder.reset().decode(in, out, false).isError()) {
      throw error(
          line,
          binary
              ? "a word that is not UTF-8, or the values are not "
                  + vector.length
                  + " floats of 32 bits; export the vectors again"
              : "a word that is not UTF-8; save the file as UTF-8");
    }
    return out.flip() + (in.hasRemaining() ? "\uFFFD" : "");
  }

  /** Returns an error about the row that is being read. */
  FileFormatException error(long line, String problem) {
    return new FileFormatException(
        name, line, binary ? "binary row " + (count + 1) + ": " + problem : problem);
  }

  FileFormatException wordTooLong(long line) {
    return error(
        line,
        "a word longer than the limit of "
            + MAX_WORD_BYTES
            + " bytes; export the vectors without it");
  }

  FileFormatException tooMany(long line) {
    return error(
        line,
        "more rows than the " + claimed + " that the header promises; correct its first number");
  }

  VectorTable finish() throws FileFormatException {
    if (count < Math.min(claimed, wanted)) {
      throw new FileFormatException(
          name,
          0,
          "too few rows: the header promises "
              + claimed
              + " vectors, but the file ends after "
              + count
              + "; it is cut off. Get the whole file"
              + (count > 0 ? ", or read these with read(file, " + count + ")" : ""));
    }
    if (count == 0) {
      throw new FileFormatException(name, 0, "the file holds no vectors");
    }
    return table.build();
  }
}
