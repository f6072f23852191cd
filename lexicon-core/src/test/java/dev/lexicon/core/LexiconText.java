package dev.lexicon.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** A lexicon's file as a string, for tests to edit. */
final class LexiconText {
  private LexiconText() {}

  static String of(Lexicon lexicon) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      lexicon.write(out);
    } catch (IOException e) {
      throw new AssertionError(e);
    }
    return out.toString(UTF_8);
  }

  static Lexicon read(String text) throws IOException {
    return Lexicon.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
  }
}
