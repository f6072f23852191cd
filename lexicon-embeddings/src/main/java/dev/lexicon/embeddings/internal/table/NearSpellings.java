package dev.lexicon.embeddings.internal.table;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the words that someone may have meant. */
public final class NearSpellings {
  /** Two swapped letters are two edits. */
  private static final int MAX_EDITS = 2;

  /** As many as fit on an error message's line. */
  private static final int SUGGESTIONS = 5;

  private NearSpellings() {}

  /** Returns the closest first, and equally close words in the list's order. */
  public static List<String> of(String word, List<String> words) {
    String wanted = word.toLowerCase(Locale.ROOT);
    LevenshteinDistance limited = new LevenshteinDistance(Math.min(MAX_EDITS, wanted.length() / 2));
    ToIntFunction<String> edits = other -> limited.apply(wanted, other.toLowerCase(Locale.ROOT));
    return words.stream()
        .filter(other -> edits.applyAsInt(other) >= 0)
        .sorted(Comparator.comparingInt(edits))
        .limit(SUGGESTIONS)
        .toList();
  }
}
