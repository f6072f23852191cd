package dev.lexicon.adapt.internal.pmi;

import dev.lexicon.core.internal.fit.Sums;
import dev.lexicon.core.internal.text.Vocabulary;
import java.util.Arrays;

/** How often each word meets the positive and the negative side, whatever a side may be. */
public final class Meetings {
  /** What one of these takes for each word of the vocabulary. */
  public static final int BYTES_PER_WORD = 4 * Long.BYTES + 2 * Integer.BYTES;

  // Two slots a word: positive, then negative.
  private final long[] meetings;
  private final long[] reviews;
  private final int[] lastReview;
  private final long[] sizes = new long[2];
  private int review;

  /** Starts at no meetings. */
  public Meetings(Vocabulary vocabulary) {
    meetings = new long[2 * vocabulary.size()];
    reviews = new long[meetings.length];
    lastReview = new int[meetings.length];
  }

  void beginReview() {
    if (++review == Integer.MAX_VALUE) {
      Arrays.fill(lastReview, 0);
      review = 1;
    }
  }

  /** Counts one occurrence of a side. */
  void addSide(boolean positive) {
    sizes[slot(0, positive)]++;
  }

  void addMeeting(int word, boolean positive) {
    int slot = slot(word, positive);
    meetings[slot]++;
    reviews[slot] += lastReview[slot] == review ? 0 : 1;
    lastReview[slot] = review;
  }

  /** Adds another's counts to these, and returns these. */
  public Meetings add(Meetings other) {
    Sums.add(meetings, other.meetings);
    Sums.add(reviews, other.reviews);
    Sums.add(sizes, other.sizes);
    return this;
  }

  /** Returns how often a side occurs. */
  public long size(boolean positive) {
    return sizes[slot(0, positive)];
  }

  /** Returns in how many reviews a word meets a side. */
  public long reviews(int word, boolean positive) {
    return reviews[slot(word, positive)];
  }

  /**
   * Returns tanh(SO / 2), where SO = PMI(word, positive) - PMI(word, negative). The word's own
   * frequency cancels, which leaves SO = log(a / b) for its rates a and b on the two sides.
   */
  public double polarity(int word) {
    // Add-one smoothing: one more meeting, shared between the sides by their sizes.
    double smoothing = 1.0 / (size(true) + size(false));
    double a = (double) meetings[slot(word, true)] / size(true) + smoothing;
    double b = (double) meetings[slot(word, false)] / size(false) + smoothing;
    return (a - b) / (a + b);
  }

  private static int slot(int word, boolean positive) {
    return 2 * word + (positive ? 0 : 1);
  }
}
