package dev.lexicon.core.internal.reviews;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.lexicon.core.io.FileFormatException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** The one file in a zip archive. */
final class ZippedFile extends InputStream {
  static final String WORKBOOK_NEEDS_PATH = "a workbook cannot be read as a stream; pass its path";

  private final ZipInputStream zip;
  private final String archive;
  private final ReadNotes notes;
  private final String name;

  ZippedFile(InputStream in, String archive, ReadNotes notes) throws IOException {
    this.zip = new ZipInputStream(in, ISO_8859_1);
    this.archive = archive;
    this.notes = notes;
    String first = nextFile();
    if (first == null) {
      throw new FileFormatException(archive, 0, "the zip archive holds no file to read");
    }
    if (first.equals("mimetype")) {
      throw new FileFormatException(
          archive, 0, "OpenDocument is not read; save it as .xlsx or CSV");
    }
    if (isWorkbookPart(first)
        || first.startsWith("docProps/")
        || first.equals("[Content_Types].xml")) {
      throw new FileFormatException(
          archive,
          0,
          archive.equals(ReviewFiles.STREAM)
              ? WORKBOOK_NEEDS_PATH
              : "this Office file is no .xlsx workbook; save the reviews as .xlsx or CSV");
    }
    name = first;
  }

  /** Returns whether an archive is a workbook, and refuses one whose end is missing. */
  static boolean isWorkbook(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false; // A pipe can only be read once.
    }
    try (ZipFile parts = new ZipFile(file.toFile(), ISO_8859_1)) {
      return parts.stream().anyMatch(part -> isWorkbookPart(part.getName()));
    } catch (ZipException | EOFException | IllegalArgumentException e) {
      throw damaged(file.toString());
    } catch (UnsupportedOperationException e) {
      return false; // Not on the default file system, so only a stream can be had.
    }
  }

  private static boolean isWorkbookPart(String part) {
    return part.regionMatches(true, 0, "xl/", 0, 3) && part.endsWith(".xml");
  }

  String name() {
    return name;
  }

  private @Nullable String nextFile() throws IOException {
    try {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        if (!entry.isDirectory()
            && Stream.of(entry.getName().split("/"))
                .allMatch(part -> part.equals(".") || FolderSource.isData(part, notes))) {
          return entry.getName();
        }
      }
      return null;
    } catch (ZipException | EOFException | IllegalArgumentException e) {
      throw damaged(archive);
    }
  }

  @Override
  public int read() throws IOException {
    byte[] one = readNBytes(1);
    return one.length == 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int count;
    try {
      count = zip.read(buffer, offset, length);
    } catch (ZipException | EOFException e) {
      throw damaged(archive);
    }
    if (count < 0 && nextFile() != null) {
      throw new FileFormatException(
          archive,
          0,
          "the zip archive holds more than one file; unpack it, and read one of them or the folder");
    }
    return count;
  }

  private static FileFormatException damaged(String archive) {
    return new FileFormatException(
        archive,
        0,
        "the workbook or zip archive is cut off, damaged or encrypted; copy it again, or unpack it");
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }
}
