package dev.lexicon.core.internal.text;

import java.io.Serializable;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads emoji short codes, and rows of stars, as one token each. */
final class Glyphs implements Serializable {
  /** A token, and the index after the text that it stands for. */
  record Found(String token, int end) {}

  private static final long serialVersionUID = 1L;
  private static final int MAX_CODE = 40;
  private static final int SCALE = 5;

  private final Map<String, String> codes;
  private final Map<String, String> stars;

  Glyphs(Collection<String> codes, Collection<String> stars) {
    this.codes = LanguageData.pairs(codes);
    this.stars = LanguageData.pairs(stars);
  }

  /** Returns the emoji whose code opens with the colon at {@code start}, if there is one. */
  @Nullable Found shortCode(char[] text, int start) {
    int end = start + 1;
    while (end < start + MAX_CODE && text[end] != ':' && !Chars.isSpace(text[end])) {
      end++;
    }
    String emoji =
        text[end] == ':'
            ? codes.get(new String(text, start + 1, end - start - 1).replace('_', ' '))
            : null;
    return emoji == null ? null : new Found(emoji, end + 1);
  }

  /** Returns the rating that two or more stars draw, as five of them, such as ★★☆☆☆. */
  @Nullable Found rating(char[] text, int start) {
    double filled = 0;
    int drawn = 0;
    int end = start;
    while (true) {
      int glyph = Character.codePointAt(text, end);
      String worth = stars.get(Character.toString(glyph));
      if (worth != null) {
        filled += Double.parseDouble(worth);
        drawn++;
      } else if (drawn == 0 || !Chars.isEmojiStyle(glyph)) {
        break;
      }
      end += Character.charCount(glyph);
    }
    int full =
        (int) Math.max(0, Math.min(SCALE, Math.round(filled * SCALE / Math.max(SCALE, drawn))));
    return drawn < 2 ? null : new Found("★".repeat(full) + "☆".repeat(SCALE - full), end);
  }
}
