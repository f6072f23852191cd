package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.io.FileFormatException;

/** A record that has been cut from its source. The rest of its parsing can run on any thread. */
public interface UnparsedReview {
  /** Returns the review, or throws if this one record is broken. */
  RawReview parse() throws FileFormatException;

  /** Returns about how many characters it holds. */
  int length();

  /** Returns a record that is already known to be broken. */
  static UnparsedReview broken(String file, long line, String problem) {
    return new UnparsedReview() {
      @Override
      public RawReview parse() throws FileFormatException {
        throw new FileFormatException(file, line, problem);
      }

      @Override
      public int length() {
        return problem.length();
      }
    };
  }
}
