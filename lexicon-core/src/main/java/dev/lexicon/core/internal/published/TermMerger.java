package dev.lexicon.core.internal.published;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.internal.term.TermTable;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.text.TextRules;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Merges a file's rows into one weighted mean for each normalised term. */
final class TermMerger {
  static final int MAX_TERMS = 1_000_000;
  static final int MAX_CHARACTERS = 20_000_000;
  static final int MAX_TERM_LENGTH = 1_000;

  private static final long BYTES_PER_TERM = 170;

  /** A sorted list begins with its oddest terms, so it takes this many to judge it. */
  private static final int JUDGED_ROWS = 5_000;

  private static final class Mean {
    double sum;
    double weight;
    boolean standIn = true;
  }

  private final TextRules rules;
  private final Map<String, Mean> means = new LinkedHashMap<>();
  private final Map<Misfit, Integer> misfits = new EnumMap<>(Misfit.class);
  private final Map<Misfit, ListRow> firstMisfit = new EnumMap<>(Misfit.class);
  private final List<Aside> asides = new ArrayList<>();
  private String lastTerm = "";
  private long rows;
  private long leftOut;
  private long characters;
  private double divisor = 1;

  TermMerger(TextRules rules) {
    this.rules = rules;
  }

  void add(ListRow row, String term, double value, double weight) throws FileFormatException {
    if (term.startsWith(Entry.NEGATED)) {
      addNegated(row, term.substring(Entry.NEGATED.length()), value, /* standIn= */ false);
    } else {
      merge(row, "", term, value, weight, /* standIn= */ false);
    }
  }

  /** A stand-in counts only as long as the term has no better row. */
  void addNegated(ListRow row, String term, double value, boolean standIn)
      throws FileFormatException {
    merge(row, Entry.NEGATED, term, value, 1, standIn);
  }

  /** Keeps comments for the term last added. */
  void keepComments(List<String> comments) {
    comments.forEach(comment -> asides.add(new Aside(lastTerm, -1, "", comment)));
  }

  /** Keeps a cell for the term last added, unless that was left out. */
  void keepCell(int column, String name, String text) {
    if (!lastTerm.isEmpty() && !text.isEmpty()) {
      asides.add(new Aside(lastTerm, column, name, text));
    }
  }

  /** Sets the number that maps the file's scale onto [-1, 1]. */
  void divideBy(double largest) {
    divisor = largest;
  }

  /** Refuses a file in which over a third of the terms are of one kind of {@link Misfit}. */
  void requireTerms() throws FileFormatException {
    for (Map.Entry<Misfit, ListRow> first : firstMisfit.entrySet()) {
      int count = misfits.getOrDefault(first.getKey(), 0);
      if (3L * count > Math.min(rows, JUDGED_ROWS) && (count > 1 || rows == 1)) {
        throw first.getValue().error(first.getKey().problem());
      }
    }
  }

  PublishedLexicons.Listed result(String file) throws FileFormatException {
    requireTerms();
    if (means.isEmpty()) {
      throw new FileFormatException(
          file, 0, "found no term with a polarity; a term needs a word, emoji or emoticon");
    }
    List<Entry> entries = new ArrayList<>(means.size());
    for (var terms = means.entrySet().iterator(); terms.hasNext(); terms.remove()) {
      Map.Entry<String, Mean> term = terms.next();
      double polarity = term.getValue().sum / term.getValue().weight / divisor;
      entries.add(Entry.of(term.getKey(), Math.max(-1, Math.min(1, polarity))));
    }
    return new PublishedLexicons.Listed(entries, leftOut, asides);
  }

  private void merge(
      ListRow row, String prefix, String term, double value, double weight, boolean standIn)
      throws FileFormatException {
    Misfit misfit = ++rows <= JUDGED_ROWS ? Misfit.of(term) : null;
    if (misfit != null) {
      misfits.merge(misfit, 1, Integer::sum);
      firstMisfit.putIfAbsent(misfit, row);
    }
    if (term.length() > MAX_TERM_LENGTH) {
      requireTerms();
      throw row.error(
          "the term is longer than the limit of "
              + MAX_TERM_LENGTH
              + " characters; delete its row");
    }
    String key = rules.normalize(term);
    boolean lostSigns = signs(key) < signs(term);
    if (key.isEmpty()
        || Terms.words(key).length > TermTable.MAX_WORDS
        || (lostSigns && isAnotherTerm(key, term))) {
      lastTerm = "";
      leftOut++;
      return;
    }
    lastTerm = prefix + key;
    Mean mean = meanOf(row, lastTerm);
    boolean secondBest = standIn || lostSigns;
    if (mean.standIn && !secondBest) {
      mean.sum = 0;
      mean.weight = 0;
      mean.standIn = false;
    }
    if (mean.standIn == secondBest) {
      mean.sum += weight * value;
      mean.weight += weight;
    }
  }

  private Mean meanOf(ListRow row, String key) throws FileFormatException {
    Mean mean = means.get(key);
    if (mean == null) {
      characters += key.length();
      if (means.size() == MAX_TERMS || characters > MAX_CHARACTERS) {
        throw row.error(
            "past the limit of "
                + MAX_TERMS
                + " terms, or "
                + MAX_CHARACTERS
                + " characters in all; keep fewer");
      }
      if (means.size() * BYTES_PER_TERM + characters > HeapShare.LEXICON_FILE.bytes()) {
        throw row.error(HeapShare.tooLarge());
      }
      mean = new Mean();
      means.put(key, mean);
    }
    return mean;
  }

  /** "#happy" may stand in for "happy", but not "(8" for "8", or "bull****" for "bull". */
  private static boolean isAnotherTerm(String key, String term) {
    boolean shortLatin = key.length() <= 2 && key.charAt(0) < 0x80;
    return shortLatin || term.contains("*") || (term.contains(" ") && !key.contains(" "));
  }

  /** Counts the ASCII punctuation that does more than join words. */
  private static int signs(String text) {
    int signs = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean repeated = i > 0 && c == text.charAt(i - 1);
      signs +=
          c > ' ' && c < 0x7f && c != '-' && !repeated && !Character.isLetterOrDigit(c) ? 1 : 0;
    }
    return signs;
  }
}
