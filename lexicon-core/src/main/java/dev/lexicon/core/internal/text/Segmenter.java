package dev.lexicon.core.internal.text;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Cuts text written without spaces into words. */
interface Segmenter {
  /** Returns the end of each word in {@code run}, in order. */
  int[] cuts(String run);

  static Segmenter create() {
    try {
      return new Icu();
    } catch (NoClassDefFoundError | IllegalAccessError e) {
      throw new IllegalStateException(
          "Chinese, Japanese, Thai, Lao, Khmer and Burmese text needs the optional dependency"
              + " com.ibm.icu:icu4j (on the module path, also --add-modules com.ibm.icu)",
          e);
    }
  }

  /** The only class that touches ICU4J, so that everything else loads without it. */
  final class Icu implements Segmenter {
    private final BreakIterator words = BreakIterator.getWordInstance(ULocale.ROOT);

    @Override
    public int[] cuts(String run) {
      words.setText(run);
      IntArrayList ends = new IntArrayList();
      for (int end = words.next(); end != BreakIterator.DONE; end = words.next()) {
        ends.add(end);
      }
      return ends.toIntArray();
    }
  }
}
