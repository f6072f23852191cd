package dev.lexicon.core.tools;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.HeldOutRecord;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.text.TextRules;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BinaryOperator;

/** Carries a lexicon's contents over to another, whose text rules and formula may differ. */
final class Conversion {
  private static final Comparator<Entry> CLAIM =
      Comparator.comparing(Entry::pinned)
          .thenComparing(Entry::isOpinion)
          .thenComparingLong(Entry::support);

  private Conversion() {}

  /**
   * Starts with a lexicon's settings, edits and history, but not its accuracy, which other rows
   * will not have.
   */
  static Lexicon.Builder derivedFrom(Lexicon lexicon, Lexicon... others) {
    Lexicon edits = Lexicon.builder().rules(lexicon.rules()).build();
    for (Lexicon other : others) {
      edits = edits.withEditsOf(other);
    }
    Lexicon.Builder builder =
        edits.withEditsOf(lexicon).toBuilder().rules(lexicon.rules()).formula(lexicon.formula());
    Map<String, String> history = new LinkedHashMap<>(lexicon.provenance());
    history.remove(HeldOutRecord.KEY);
    history.forEach(builder::provenance);
    return builder;
  }

  /** Of entries that become one term, a pin is kept, or else an opinion, or the best supported. */
  static Map<String, Entry> respelled(Lexicon lexicon, TextRules rules) {
    boolean same = lexicon.rules().equals(rules);
    Map<String, Entry> byKey = new LinkedHashMap<>();
    for (Entry entry : lexicon.entries()) {
      String key = same ? entry.term() : Terms.normalise(entry.term(), rules);
      byKey.merge(key.isEmpty() ? entry.term() : key, entry, BinaryOperator.maxBy(CLAIM));
    }
    return byKey;
  }
}
