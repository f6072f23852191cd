package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.entry.Entry;
import org.jspecify.annotations.Nullable;

/** What a fit is for, which decides how far it may go from its prior. */
public enum Purpose {
  /** A domain's lexicon, from ratings that the prior has not seen: its accuracy is recorded. */
  JUDGED,
  /** A domain's lexicon, from labels that cannot judge it. */
  DOMAIN,
  /** A lexicon for any text: no opinion is added or turned, and strengths barely move. */
  GENERAL;

  /**
   * Returns what an opinion's strength may be divided or multiplied by. More gains whole reviews up
   * to .004 on development splits, but "outstanding" then reads as faint praise.
   */
  double leeway() {
    return this == GENERAL ? 1.3 : 2;
  }

  /** Tells whether a cue is held like an opinion: in a general lexicon, one that a reader rated. */
  boolean keepsAsListed(@Nullable Entry belief) {
    return this == GENERAL && belief != null && belief.support() == 0;
  }
}
