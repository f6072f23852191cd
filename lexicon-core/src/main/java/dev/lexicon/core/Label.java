package dev.lexicon.core;

/** Which way a text leans. */
public enum Label {
  /** Favourable. */
  POSITIVE,
  /** Unfavourable. */
  NEGATIVE,
  /** In the middle, or evenly mixed. */
  NEUTRAL,
  /** The text holds nothing that the lexicon knows to be either. */
  NO_EVIDENCE
}
