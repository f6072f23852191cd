package dev.lexicon.embeddings.internal.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.internal.Checks;
import dev.lexicon.embeddings.internal.table.VectorTable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Writes vectors as word2vec, GloVe and gensim read them. */
public final class VectorWriter {
  private static final Pattern SEPARATOR = Pattern.compile("[ \t\r\n]");

  private VectorWriter() {}

  /** Writes every row to a buffered stream. */
  public static void write(VectorTable table, boolean header, boolean binary, OutputStream out)
      throws IOException {
    if (header) {
      out.write((table.words().size() + " " + table.dimensions() + "\n").getBytes(UTF_8));
    }
    byte[] bytes = new byte[table.dimensions() * (FloatText.MAX_LENGTH + 1)];
    Set<String> joined = new HashSet<>();
    for (int row = 0; row < table.words().size(); row++) {
      Checks.notInterrupted();
      String word = table.words().get(row);
      String key = SEPARATOR.matcher(word).replaceAll("_");
      if (!key.equals(word) && (table.row(key) >= 0 || !joined.add(key))) {
        throw new IOException(
            "Word "
                + (row + 1)
                + " has a space, which other programs cannot read, and with an underscore it is the same as another word");
      }
      out.write(key.getBytes(UTF_8));
      out.write(
          bytes, 0, binary ? binary(table.vector(row), bytes) : text(table.vector(row), bytes));
      out.write('\n');
    }
  }

  private static int binary(float[] vector, byte[] bytes) {
    ByteBuffer.wrap(bytes)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put((byte) ' ')
        .asFloatBuffer()
        .put(vector);
    return 1 + vector.length * Float.BYTES;
  }

  private static int text(float[] vector, byte[] bytes) {
    int at = 0;
    for (float value : vector) {
      bytes[at] = ' ';
      at = FloatText.format(value, bytes, at + 1);
    }
    return at;
  }
}
