package dev.lexicon.core.internal.text;

import java.io.Serializable;
import java.util.Set;

/**
 * Finds people's names in a script with neither capitals nor spaces, where a dictionary would cut
 * 李志强 into words.
 *
 * @param surnames single characters
 * @param givenNames the characters that given names are made of
 * @param prefixes what stands before a surname, as in 小王
 */
record HanNames(Set<String> surnames, Set<String> givenNames, Set<String> prefixes)
    implements Serializable {
  private static final int LONGEST_GIVEN_NAME = 2;

  /** Returns the end of the name that begins at {@code start}, or {@code start}. */
  int endAt(char[] text, int start) {
    int surname = holds(prefixes, text[start]) ? start + 1 : start;
    if (!holds(surnames, text[surname])) {
      return start;
    }
    int end = surname + 1;
    while (end <= surname + LONGEST_GIVEN_NAME && holds(givenNames, text[end])) {
      end++;
    }
    return end - start > 1 ? end : start;
  }

  private static boolean holds(Set<String> list, char c) {
    return list.contains(String.valueOf(c));
  }
}
