package dev.lexicon.core.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.io.FileFormatException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Rewrites the two things in Strict OOXML that fastexcel does not know: a namespace, and dates. */
final class StrictWorkbook {
  private static final String STRICT =
      "\"http://purl.oclc.org/ooxml/officeDocument/relationships\"";
  private static final String USUAL =
      "\"http://schemas.openxmlformats.org/officeDocument/2006/relationships\"";
  private static final Pattern DATE_CELL = Pattern.compile("(<(?:\\w+:)?c [^<>]*?\\bt=\")d\"");
  private static final int CHUNK = 1 << 16;

  private StrictWorkbook() {}

  /** Returns a copy in memory, packed. */
  static InputStream asTransitional(Path file) throws IOException {
    ByteArrayOutputStream copy = new ByteArrayOutputStream();
    try (ZipFile zip = new ZipFile(file.toFile(), ISO_8859_1);
        ZipOutputStream out = new ZipOutputStream(copy)) {
      out.setLevel(Deflater.BEST_SPEED);
      for (ZipEntry part : zip.stream().toList()) {
        if (!part.getName().endsWith(".xml") && !part.getName().endsWith(".rels")) {
          continue;
        }
        out.putNextEntry(new ZipEntry(part.getName()));
        try (InputStream in = zip.getInputStream(part)) {
          String held = "";
          for (boolean last = false; !last; ) {
            byte[] chunk = in.readNBytes(CHUNK);
            last = chunk.length < CHUNK;
            String xml = held + new String(chunk, ISO_8859_1);
            // A tag that is cut in two waits for the next chunk.
            int tag = xml.lastIndexOf('<');
            int end = last || tag < held.length() ? xml.length() : tag;
            held = xml.substring(end);
            String usual = xml.substring(0, end).replace(STRICT, USUAL);
            out.write(DATE_CELL.matcher(usual).replaceAll("$1str\"").getBytes(ISO_8859_1));
            checkSize(copy.size(), file);
          }
        }
      }
    }
    return new ByteArrayInputStream(copy.toByteArray());
  }

  private static void checkSize(long bytes, Path file) throws FileFormatException {
    Checks.notInterrupted();
    if (bytes > HeapShare.WORKBOOK_PART.bytes() / 2) {
      throw new FileFormatException(
          file.toString(),
          0,
          "a Strict OOXML workbook is held in memory, and this one is too large for "
              + HeapShare.describeHeap()
              + "; save it as an ordinary .xlsx or as CSV, or raise -Xmx");
    }
  }
}
