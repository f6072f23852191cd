package dev.lexicon.core.internal.lexiconfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.internal.published.Aside;
import dev.lexicon.core.internal.published.PublishedLexicons;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.layout.Layout;
import dev.lexicon.core.text.TextRules;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Tells our own file from a published list, and hands each to its reader. */
public final class LexiconFiles {
  private static final int MAX_STREAM_BYTES = 64 << 20;
  private static final String STREAM = "the lexicon stream";

  private LexiconFiles() {}

  /** Reads a file or folder; {@code rules} apply to a list that states none. */
  public static Contents read(Path path, @Nullable Layout layout, TextRules rules)
      throws IOException {
    return HeapShare.read(
        path.toString(),
        () -> {
          Contents ours = layout == null && !Files.isDirectory(path) ? readIfOurs(path) : null;
          return ours != null ? ours : listed(PublishedLexicons.read(path, layout, rules), rules);
        });
  }

  /** Returns null for a file in another layout. */
  static @Nullable Contents readIfOurs(Path file) throws IOException {
    OptionalInt separator = separator(file);
    if (separator.isEmpty()) {
      return null;
    }
    try (TextInput input = TextInput.open(file, UTF_8)) {
      return LexiconReader.read(input, (char) separator.getAsInt());
    }
  }

  /** Returns whether a file is a lexicon that this library saved. */
  public static boolean isOurs(Path file) throws IOException {
    return Files.isRegularFile(file) && separator(file).isPresent();
  }

  private static OptionalInt separator(Path file) throws IOException {
    // Any byte is Latin-1: the file may be in another layout, whose reader judges its bytes.
    try (TextInput input = TextInput.open(file, ISO_8859_1)) {
      return LexiconReader.separator(input);
    }
  }

  /** Reads a stream to its end, and leaves it open. */
  public static Contents read(InputStream in, @Nullable Layout layout, TextRules rules)
      throws IOException {
    return HeapShare.read(STREAM, () -> readWhole(in, layout, rules));
  }

  private static Contents readWhole(InputStream in, @Nullable Layout layout, TextRules rules)
      throws IOException {
    byte[] bytes = in.readNBytes(MAX_STREAM_BYTES);
    if (in.read() >= 0) {
      throw new FileFormatException(
          STREAM, 0, "it is longer than the limit of 64 MB; read it from a file");
    }
    OptionalInt separator = LexiconReader.separator(open(bytes, ISO_8859_1));
    if (layout == null && separator.isPresent()) {
      return LexiconReader.read(open(bytes, UTF_8), (char) separator.getAsInt());
    }
    return listed(
        PublishedLexicons.read(new ByteArrayInputStream(bytes), STREAM, layout, rules), rules);
  }

  private static TextInput open(byte[] bytes, Charset charset) throws IOException {
    return TextInput.open(new ByteArrayInputStream(bytes), STREAM, charset);
  }

  private static Contents listed(PublishedLexicons.Listed list, TextRules rules) {
    SortedMap<String, String> provenance = new TreeMap<>();
    if (list.leftOut() > 0) {
      provenance.put("terms-left-out", Long.toString(list.leftOut()));
    }
    List<Entry> entries = Terms.sorted(list.entries());
    NoteRows notes = new NoteRows('\t');
    for (Aside aside : list.asides()) {
      if (aside.column() < 0) {
        notes.comment(aside.text());
      } else {
        notes.cell(aside.column(), aside.name(), aside.term(), aside.text());
      }
      notes.row(aside.term().isEmpty() ? Notes.outside(Syntax.TERM) : aside.term());
    }
    return new Contents(
        rules, Formula.listed(), provenance, entries, List.of(), Edits.of(notes.notes()));
  }
}
