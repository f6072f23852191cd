package dev.lexicon.core.tools;

import dev.lexicon.core.entry.Entry;
import java.util.Optional;

/**
 * How one opinion, or one cue, differs between two lexicons. A term that changes its kind is
 * dropped as the one and added as the other.
 *
 * @param term its key under the later lexicon's text rules
 * @param before its entry in the earlier lexicon; empty if it was added
 * @param after its entry in the later lexicon; empty if it was dropped
 * @param shift the later polarity less the earlier, a missing entry counting as 0. For a cue it is
 *     the change in weight, on the later lexicon's scale.
 */
public record TermChange(String term, Optional<Entry> before, Optional<Entry> after, double shift) {
  /** Returns whether the term went from positive to negative, or back. */
  public boolean flipped() {
    return before.isPresent()
        && after.isPresent()
        && before.get().polarity() * after.get().polarity() < 0;
  }

  /** Returns, for example, {@code cheap: -0.3 -> 0.25 (pinned)}. */
  @Override
  public String toString() {
    return term + ": " + describe(before) + " -> " + describe(after);
  }

  private static String describe(Optional<Entry> entry) {
    return entry
        .map(
            found ->
                (found.isOpinion() ? "" : "weight ")
                    + Decimals.plain(found.polarity())
                    + (found.pinned() ? " (pinned)" : ""))
        .orElse("none");
  }
}
