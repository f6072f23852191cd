package dev.lexicon.embeddings.internal.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Finds the words that someone may have meant. */
public final class Spellings {
  private static final int MAX_EDITS = 2;
  private static final int SUGGESTIONS = 5;

  private record Candidate(String word, int edits) {}

  private Spellings() {}

  /** Returns up to five words within two edits: the closest first, and then in the list's order. */
  public static List<String> near(String word, List<String> words) {
    String wanted = word.toLowerCase(Locale.ROOT);
    int allowed = Math.min(MAX_EDITS, wanted.length() / 2);
    List<Candidate> candidates = new ArrayList<>();
    for (String other : words) {
      if (Math.abs(other.length() - wanted.length()) <= allowed) {
        int edits = edits(wanted, other.toLowerCase(Locale.ROOT));
        if (edits <= allowed) {
          candidates.add(new Candidate(other, edits));
        }
      }
    }
    candidates.sort(Comparator.comparingInt(Candidate::edits));
    return candidates.stream().limit(SUGGESTIONS).map(Candidate::word).toList();
  }

  /** Levenshtein's distance. */
  private static int edits(String a, String b) {
    int[] row = new int[b.length() + 1];
    for (int j = 0; j < row.length; j++) {
      row[j] = j;
    }
    for (int i = 1; i <= a.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j < row.length; j++) {
        int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, 1 + Math.min(row[j], row[j - 1]));
      }
    }
    return row[b.length()];
  }
}
