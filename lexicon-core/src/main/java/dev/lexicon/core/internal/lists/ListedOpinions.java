package dev.lexicon.core.internal.lists;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a built-in lexicon, as a reader graded them. */
public final class ListedOpinions {
  /**
   * The formula of the built-in lexicons, and for a prior that has none for cues. Its numbers are
   * the best compromise between three-class sentences and whole reviews on development splits.
   */
  public static final Formula FORMULA =
      new Formula(Formula.Kind.LISTED, 10, -0.5, 0.05, -0.8, 100, 6, 5);

  /** Marks the grade of a word that is no opinion, but that a reader would not rate 0. */
  private static final String LEANING = "~";

  private ListedOpinions() {}

  /** Returns a language's rows, and the emoji. Where two are one term, the later holds. */
  public static List<Entry> of(String language) {
    return withEmoji(ListedOpinions.class.getResourceAsStream("opinions-" + language + ".txt"));
  }

  /** As {@link #of}, from a list of {@link GradedWords}. */
  public static List<Entry> withEmoji(@Nullable InputStream list) {
    List<Entry> rows = read(list);
    rows.addAll(0, read(ListedOpinions.class.getResourceAsStream("opinions-shared.txt")));
    return rows;
  }

  private static List<Entry> read(@Nullable InputStream list) {
    List<Entry> rows = new ArrayList<>();
    GradedWords.read(list).forEach((term, grade) -> rows.add(row(term, grade)));
    Collections.reverse(rows);
    return rows;
  }

  private static Entry row(String term, String grade) {
    if (!grade.startsWith(LEANING)) {
      return Entry.of(term, Double.parseDouble(grade));
    }
    // The further a reader rates a word from 0, the likelier that its text is not neutral.
    double leaning = Double.parseDouble(grade.substring(LEANING.length()));
    return Entry.cue(term, leaning, Math.min(1, 3 * (Math.abs(leaning) - 0.1)));
  }
}
