package dev.lexicon.spark.internal.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.internal.lexiconfile.LexiconWriter;
import dev.lexicon.core.internal.lexiconfile.TermRows;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Lexicons and corrections as the bytes of their own files, in which they travel and are saved. */
public final class Tsv {
  private Tsv() {}

  /** Returns a lexicon's file. */
  public static byte[] of(Lexicon lexicon) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      lexicon.write(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  /** Returns the file of some corrections. */
  public static byte[] of(Corrections corrections) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      LexiconWriter.writeCorrections(corrections.pins(), corrections.removed(), out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  /** Reads a lexicon's file. */
  public static Lexicon lexicon(byte[] file) {
    try {
      return Lexicon.read(new ByteArrayInputStream(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads a file of corrections. */
  public static Corrections corrections(byte[] file) {
    try (TextInput input = TextInput.open(new ByteArrayInputStream(file), "corrections", UTF_8)) {
      TermRows rows = TermRows.ofCorrections(input);
      Corrections corrections = Corrections.none();
      for (Entry pin : rows.entries()) {
        corrections = corrections.pin(pin.term(), pin.polarity());
      }
      for (String term : rows.removed()) {
        corrections = corrections.remove(term);
      }
      return corrections;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
