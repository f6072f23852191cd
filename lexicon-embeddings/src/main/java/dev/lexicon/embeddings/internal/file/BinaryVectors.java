package dev.lexicon.embeddings.internal.file;

import dev.lexicon.core.internal.Checks;
import dev.lexicon.embeddings.internal.table.VectorTable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/** Reads word2vec's binary rows: a word, a space, little-endian floats, and perhaps a line feed. */
final class BinaryVectors {
  private BinaryVectors() {}

  /** Reads what follows the header from a buffered stream. */
  static VectorTable read(InputStream in, VectorRows rows) throws IOException {
    byte[] word = new byte[VectorRows.MAX_WORD_BYTES];
    byte[] bytes = new byte[rows.vector().length * Float.BYTES];
    FloatBuffer floats = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
    while (!rows.enough()) {
      Checks.notInterrupted();
      int next = in.read();
      if (next < 0) {
        break;
      } else if (next == '\n' || next == '\r') {
        continue;
      } else if (rows.complete()) {
        throw rows.tooMany(0);
      }
      int length = 0;
      for (; next != ' ' && next >= 0; next = in.read()) {
        if (length == word.length) {
          throw rows.wordTooLong(0);
        }
        word[length++] = (byte) next;
      }
      if (in.readNBytes(bytes, 0, bytes.length) < bytes.length) {
        break;
      }
      if (length == 0) {
        throw rows.error(0, "a vector with no word");
      }
      floats.get(0, rows.vector());
      rows.add(rows.decode(word, length, 0), 0);
    }
    return rows.finish();
  }
}
