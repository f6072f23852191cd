package dev.lexicon.embeddings.internal.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.files.Gzip;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.embeddings.internal.table.VectorTable;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.util.Map;

/** Tells a vector file's format from its first bytes, and reads it. */
public final class VectorReader {
  /** Enough for the longest first row. */
  private static final int HEAD = 1 << 18;

  private static final Map<String, String> OTHER_FORMATS =
      Map.of(
          "\u00ba\u0016O/",
              "a fastText model, not a vector file; read the .vec file that fastText saves beside it",
          "\u0080", "a Python pickle, such as a gensim model; export it with save_word2vec_format",
          "\u0093NUMPY", "a NumPy array, which has no words; export it in word2vec format",
          "BZh91AY", "packed with bzip2; unpack it first",
          "\u00fd7zXZ", "packed with xz; unpack it first",
          "version https://git-lfs", "a Git LFS pointer; fetch the file itself with git lfs pull",
          "PK\u0003\u0004", "a zip archive; unpack it first");

  private VectorReader() {}

  /** Reads up to {@code maxWords} rows; errors call the stream {@code name}. */
  public static VectorTable read(InputStream source, String name, int maxWords) throws IOException {
    try {
      return recogniseAndRead(
          new BufferedInputStream(Gzip.unpacked(source, name), 1 << 16), name, maxWords);
    } catch (ClosedByInterruptException e) {
      Checks.notInterrupted();
      throw e;
    } catch (OutOfMemoryError e) {
      // The limits know the heap's size, but not how much of it the application holds.
      throw VectorRows.tooLarge(name, 0, "these vectors and the application's other data");
    }
  }

  private static VectorTable recogniseAndRead(InputStream in, String name, int maxWords)
      throws IOException {
    in.mark(HEAD);
    String head = new String(in.readNBytes(HEAD), ISO_8859_1);
    in.reset();
    for (Map.Entry<String, String> format : OTHER_FORMATS.entrySet()) {
      if (head.startsWith(format.getKey())) {
        throw new FileFormatException(name, 0, "this is " + format.getValue());
      }
    }
    int body = head.indexOf('\n') + 1;
    Header header = Header.parse(head.substring(0, body));
    if (header != null && isBinary(head.substring(body), header)) {
      in.skipNBytes(body);
      return BinaryVectors.read(
          in, new VectorRows(name, true, 1, header.rows(), header.dimensions(), maxWords));
    }
    return new TextVectors(in, name).read(maxWords);
  }

  /**
   * A broken text file must get the text reader's errors, so binary needs bytes that text lacks.
   */
  private static boolean isBinary(String body, Header header) {
    int width = TextRow.width(body.stripLeading().lines().findFirst().orElse(""));
    if (width >= Math.min(header.dimensions(), 3)) {
      return false;
    }
    ByteBuffer bytes = ByteBuffer.wrap(body.getBytes(ISO_8859_1));
    return hasBinaryShape(body, header)
        || body.chars().anyMatch(c -> c < ' ' && c != '\t' && c != '\n' && c != '\r')
        || UTF_8.newDecoder().decode(bytes, CharBuffer.allocate(body.length()), false).isError();
  }

  /** The floats of a very small file may all happen to be printable. */
  private static boolean hasBinaryShape(String body, Header header) {
    int at = 0;
    for (long row = 0; row < header.rows(); row++) {
      int space = body.indexOf(' ', at);
      long end = space + 1 + header.dimensions() * Float.BYTES;
      if (space < 0 || end >= body.length() || body.charAt((int) end) != '\n') {
        return false;
      }
      at = (int) end + 1;
    }
    return at == body.length();
  }
}
