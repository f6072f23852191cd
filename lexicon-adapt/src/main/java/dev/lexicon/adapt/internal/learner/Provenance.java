package dev.lexicon.adapt.internal.learner;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;

/**
 * What every learner records of how a lexicon was made.
 *
 * @param reviews from {@link #rated} or {@link #unrated}
 * @param prior empty if there was none
 */
public record Provenance(String method, String reviews, Lexicon prior, int minReviews, long seed) {
  /** Describes the reviews of both classes. */
  public static String rated(long positive, long negative) {
    return positive + " positive and " + negative + " negative";
  }

  /** Describes the reviews of a corpus whose ratings were learned from. */
  public static String rated(Corpus corpus) {
    return rated(corpus.summary().positive(), corpus.summary().negative());
  }

  /** Describes the reviews of a corpus whose ratings played no part. */
  public static String unrated(Corpus corpus) {
    return corpus.size() + ", ratings not used";
  }

  /** Writes the record, and returns {@code lexicon} for the learner to add its own settings. */
  public Lexicon.Builder addTo(Lexicon.Builder lexicon) {
    if (prior.size() > 0) {
      lexicon.provenance("prior-fingerprint", prior.fingerprint());
    }
    return lexicon
        .provenance("method", method)
        .provenance("reviews", reviews)
        .provenance("prior", prior.size() + " entries")
        .provenance("min-reviews", Integer.toString(minReviews))
        .provenance("seed", Long.toString(seed));
  }
}
