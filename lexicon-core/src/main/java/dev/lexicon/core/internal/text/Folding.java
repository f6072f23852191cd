package dev.lexicon.core.internal.text;

import java.text.Normalizer;
import java.util.Locale;

/** A word's normal form: NFKC, case-folded, plain apostrophes, no letter three times in a row. */
final class Folding {
  /** Longer runs of letters are pasted data, not words. */
  static final int MAX_WORD = 100;

  private static final Locale TURKISH = Locale.forLanguageTag("tr");

  private Folding() {}

  /** Writes the folded chars to {@code out} and returns their number, or -1 if too many. */
  static int fold(char[] text, int start, int end, boolean turkic, char[] out) {
    if (end - start > MAX_WORD) {
      return -1;
    }
    for (int i = start; i < end; i++) {
      char c = Chars.plain(text[i]);
      if (!foldsAlone(c) || (turkic && c == 'I')) {
        return foldFully(text, start, end, turkic, out);
      }
      out[i - start] = Character.toLowerCase(c);
    }
    return end - start;
  }

  /** Characters that NFKC keeps and whose folded form is just their lower case. */
  private static boolean foldsAlone(char c) {
    return c < 128
        || (c >= 0xC0 && c <= 0x17E && "ßİıĲĳĿŀŉ".indexOf(c) < 0)
        || (c >= 0x400 && c <= 0x45F)
        || (c >= 0x4E00 && c <= 0x9FFF);
  }

  private static int foldFully(char[] text, int start, int end, boolean turkic, char[] out) {
    StringBuilder visible = new StringBuilder(end - start);
    for (int i = start; i < end; i++) {
      if (Character.getType(text[i]) != Character.FORMAT && !Chars.isEmojiStyle(text[i])) {
        visible.append(Chars.plain(text[i]));
      }
    }
    Locale casing = turkic ? TURKISH : Locale.ROOT;
    // The trip through upper case turns ß into ss; the first lowering does so for the capital ẞ.
    String cased =
        Normalizer.normalize(visible, Normalizer.Form.NFKC)
            .toLowerCase(casing)
            .toUpperCase(casing)
            .toLowerCase(casing)
            .replace("i\u0307", "i")
            .replace(" ", "");
    String folded = Normalizer.normalize(cased, Normalizer.Form.NFC);
    if (folded.length() > MAX_WORD) {
      return -1;
    }
    folded.getChars(0, folded.length(), out, 0);
    return folded.length();
  }

  /** Cuts each run of three or more of one character down to {@code keep}. Numbers are spared. */
  static int shortenRuns(char[] word, int length, int keep) {
    int written = 0;
    for (int i = 0; i < length; ) {
      char c = word[i];
      int run = 1;
      while (i + run < length && word[i + run] == c) {
        run++;
      }
      i += run;
      int kept = run < 3 || (Chars.isDigit(c) && word[0] != '<') ? run : keep;
      for (; kept > 0; kept--) {
        word[written++] = c;
      }
    }
    return written;
  }
}
