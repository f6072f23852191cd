package dev.lexicon.core.internal.term;

import org.jspecify.annotations.Nullable;

/**
 * Where a word stands to an opinion, whichever that is. "Was [praise]" goes with worse reviews than
 * "is [praise]" does, and a cue can say so without holding an opinion's word.
 */
public enum Frame {
  BEFORE_PRAISE(0, "", " [praise]"),
  BEFORE_COMPLAINT(1, "", " [complaint]"),
  AFTER_PRAISE(2, "[praise] ", ""),
  AFTER_COMPLAINT(3, "[complaint] ", "");

  private static final Frame[] ALL = values();

  private final int id;
  private final String prefix;
  private final String suffix;

  Frame(int index, String prefix, String suffix) {
    id = Integer.MAX_VALUE - index;
    this.prefix = prefix;
    this.suffix = suffix;
  }

  /** Returns the frame of a key, or null if it has none. */
  public static @Nullable Frame of(String key) {
    for (int i = 0; i < ALL.length && key.indexOf('[') >= 0; i++) {
      if (key.startsWith(ALL[i].prefix) && key.endsWith(ALL[i].suffix)) {
        return ALL[i];
      }
    }
    return null;
  }

  /** Returns a key with its frame's mark in lower case, and one space from the word. */
  static String tidied(String key) {
    for (int i = 0; i < ALL.length && key.indexOf('[') >= 0; i++) {
      String mark = ALL[i].around("").strip();
      int rest = key.length() - mark.length();
      boolean leads = ALL[i].suffix.isEmpty();
      if (key.regionMatches(true, leads ? 0 : rest, mark, 0, mark.length())) {
        return ALL[i].around(
            (leads ? key.substring(mark.length()) : key.substring(0, rest)).strip());
      }
    }
    return key;
  }

  /** Returns the frame that an id stands for, or null if it is a word's. */
  public static @Nullable Frame withId(int id) {
    for (Frame frame : ALL) {
      if (frame.id == id) {
        return frame;
      }
    }
    return null;
  }

  /**
   * Returns what follows the word's id among a term's ids. No vocabulary is large enough to clash.
   */
  public int id() {
    return id;
  }

  /** Returns the key of a word in this frame. */
  public String around(String word) {
    return prefix + word + suffix;
  }

  /** Returns the word of a key that has this frame. */
  String wordOf(String key) {
    return key.substring(prefix.length(), key.length() - suffix.length());
  }
}
