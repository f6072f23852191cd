package dev.lexicon.core.tools;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.text.TextRules;
import java.util.LinkedHashMap;
import java.util.Map;

/** Finds a lexicon's entries under the keys that other text rules give them. */
final class Respelling {
  private Respelling() {}

  /** Of entries that become one term, a pinned one is kept, or else the best supported. */
  static Map<String, Entry> of(Lexicon lexicon, TextRules rules) {
    boolean same = lexicon.rules().equals(rules);
    Map<String, Entry> byKey = new LinkedHashMap<>();
    for (Entry entry : lexicon.entries()) {
      String key = same ? entry.term() : Terms.normalise(entry.term(), rules);
      byKey.merge(key.isEmpty() ? entry.term() : key, entry, Respelling::better);
    }
    return byKey;
  }

  private static Entry better(Entry first, Entry second) {
    if (first.pinned() != second.pinned()) {
      return first.pinned() ? first : second;
    }
    return second.support() > first.support() ? second : first;
  }
}
