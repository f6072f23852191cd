package dev.lexicon.eval.internal.findings;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Match;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.entry.Entry;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** In how many reviews each of some entries occurs, and a random few of those reviews. */
public final class TermOccurrences {
  private static final int EXAMPLES = 2;

  private final Corpus corpus;
  private final Scorer scorer;
  private final Object2IntOpenHashMap<String> indexOf;

  /** Three counts an entry: in negative, other and positive reviews. */
  private final long[] counts;

  // An entry's examples are the reviews with the lowest draws.
  private final float[] draws;
  private final @Nullable ReviewPosition[] places;

  TermOccurrences(Scorer scorer, List<Entry> entries, Corpus corpus, ReviewScanner scanner) {
    this.corpus = corpus;
    this.scorer = scorer;
    indexOf = new Object2IntOpenHashMap<>(entries.size());
    entries.forEach(entry -> indexOf.put(entry.term(), indexOf.size()));
    counts = new long[3 * entries.size()];
    draws = new float[EXAMPLES * entries.size()];
    places = new ReviewPosition[draws.length];
    Arrays.fill(draws, Float.POSITIVE_INFINITY);
    long[] lastSeenIn = new long[entries.size()];
    scanner.over(
        corpus,
        "finding examples",
        this::entriesIn,
        (visit, found) -> {
          for (int entry : found) {
            if (!visit.duplicate() && lastSeenIn[entry] != visit.number()) {
              lastSeenIn[entry] = visit.number();
              counts[3 * entry + 1 + visit.sign()]++;
              offer(entry, (float) scanner.draw(visit.fingerprint(), entry), visit.place());
            }
          }
        });
  }

  /** Returns whether a match is the entry itself, and not its opposite by the negation rule. */
  public static boolean isLiteral(Match match) {
    return !match.negated() || match.term().startsWith(Entry.NEGATED);
  }

  /** Returns the number of reviews that hold an entry, given by its index. */
  public long reviews(int entry) {
    return negative(entry) + counts[3 * entry + 1] + positive(entry);
  }

  /** Returns the number of positive reviews that hold an entry. */
  public long positive(int entry) {
    return counts[3 * entry + 2];
  }

  /** Returns the number of negative reviews that hold an entry. */
  public long negative(int entry) {
    return counts[3 * entry];
  }

  /** Reads the reviews that were drawn for an entry. */
  public List<Review> examples(int entry) {
    List<Review> examples = new ArrayList<>();
    for (int slot = EXAMPLES * entry; slot < EXAMPLES * (entry + 1); slot++) {
      ReviewPosition place = places[slot];
      if (place != null) {
        examples.add(place.in(corpus));
      }
    }
    return examples;
  }

  private int[] entriesIn(Review review) {
    List<Match> matches = scorer.explain(review.text()).matches();
    IntArrayList found = new IntArrayList(matches.size());
    for (Match match : matches) {
      if (isLiteral(match) && indexOf.containsKey(match.term())) {
        found.add(indexOf.getInt(match.term()));
      }
    }
    return found.toIntArray();
  }

  private void offer(int entry, float draw, ReviewPosition place) {
    int highest = EXAMPLES * entry;
    for (int slot = highest + 1; slot < EXAMPLES * (entry + 1); slot++) {
      highest = draws[slot] > draws[highest] ? slot : highest;
    }
    if (draw < draws[highest]) {
      draws[highest] = draw;
      places[highest] = place;
    }
  }
}
