package dev.lexicon.core;

import dev.lexicon.core.internal.lexiconfile.BuiltInReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The lexicons that are built in. */
public final class Lexicons {
  private Lexicons() {}

  /**
   * Returns a general English lexicon: model-labelled opinions, and cues fitted to reviews and
   * short texts. It is loaded on first use.
   */
  public static Lexicon english() {
    return EnglishLexicon.LEXICON;
  }

  private static final class EnglishLexicon {
    static final Lexicon LEXICON = load("english.tsv");
  }

  private static Lexicon load(String resource) {
    try (InputStream in = Lexicons.class.getResourceAsStream(resource)) {
      return new Lexicon(
          BuiltInReader.read(Objects.requireNonNull(in, resource).readAllBytes(), resource));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
