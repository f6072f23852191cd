package dev.lexicon.eval.internal.tally;

import dev.lexicon.eval.internal.findings.ReviewPosition;
import dev.lexicon.eval.internal.tally.Stance.Remark;
import it.unimi.dsi.fastutil.objects.Object2LongMap;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;

/** The words of some reviews' complaints or praise, and a random few of the plainest sentences. */
public final class Voices {
  /**
   * A sentence in its review.
   *
   * @param doubts its own, and more if the review's rating does not bear it out, or the term is not
   *     the aspect's name
   * @param draw a random number that breaks ties
   */
  public record Candidate(
      ReviewPosition place, int start, String term, String opinion, int doubts, double draw) {}

  /** An opinion said less often than this is not telling for being rare. */
  private static final int RARE_USES = 100;

  private static final Comparator<Candidate> WORST_FIRST =
      Comparator.comparingInt(Candidate::doubts).thenComparingDouble(Candidate::draw).reversed();

  private final Object2LongOpenHashMap<String> terms = new Object2LongOpenHashMap<>(2);
  private final Object2LongOpenHashMap<String> opinions = new Object2LongOpenHashMap<>(2);
  private final PriorityQueue<Candidate> candidates = new PriorityQueue<>(WORST_FIRST);
  private final int capacity;

  /** Keeps at most so many sentences. */
  public Voices(int capacity) {
    this.capacity = capacity;
  }

  /** Adds one review's remarks, and those of their sentences that could be quoted. */
  public void add(List<Remark> remarks, List<Candidate> offered) {
    Set<String> seen = new HashSet<>(4);
    for (Remark remark : remarks) {
      if (!remark.term().isEmpty() && seen.add(remark.term())) {
        terms.addTo(remark.term(), 1);
      }
      if (seen.add(remark.opinion())) {
        opinions.addTo(remark.opinion(), 1);
      }
    }
    if (!offered.isEmpty()) {
      candidates.add(Collections.max(offered, WORST_FIRST));
      if (candidates.size() > capacity) {
        candidates.remove();
      }
    }
  }

  /** Returns the number of reviews with each term. */
  public Object2LongOpenHashMap<String> terms() {
    return terms;
  }

  /** Returns the number of reviews with each opinion. */
  public Object2LongOpenHashMap<String> opinions() {
    return opinions;
  }

  /**
   * Returns plain sentences in common words, each unlike those before it if it can be.
   *
   * @param uses how often each opinion is said of anything; "problem" tells less than "drains"
   */
  public List<Candidate> typical(int count, Object2LongMap<String> uses) {
    List<Candidate> left = new ArrayList<>(candidates);
    left.sort(WORST_FIRST.reversed());
    List<Candidate> chosen = new ArrayList<>();
    while (chosen.size() < count && !left.isEmpty()) {
      Candidate next =
          Collections.max(left, Comparator.comparingDouble(c -> merit(c, chosen, uses)));
      left.remove(next);
      chosen.add(next);
    }
    return chosen;
  }

  private double merit(Candidate candidate, List<Candidate> chosen, Object2LongMap<String> uses) {
    double withOpinion = (double) opinions.getLong(candidate.opinion);
    double withTerm =
        candidate.term.isEmpty() ? withOpinion : (double) terms.getLong(candidate.term);
    double telling = withOpinion / (double) (uses.getLong(candidate.opinion) + RARE_USES);
    double merit = StrictMath.log(withOpinion * withTerm * telling) - 2 * candidate.doubts;
    for (Candidate earlier : chosen) {
      merit -= (earlier.term.equals(candidate.term) ? 1 : 0);
      merit -= (earlier.opinion.equals(candidate.opinion) ? 3 : 0);
    }
    return merit;
  }
}
