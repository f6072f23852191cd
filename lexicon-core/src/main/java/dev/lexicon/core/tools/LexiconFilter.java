package dev.lexicon.core.tools;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.Checks;
import java.util.Comparator;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Leaves entries out of a lexicon, without refitting the others. Corrections always stay. Unlike a
 * removed term, one that is filtered out can be learned again.
 */
public final class LexiconFilter {
  private LexiconFilter() {}

  /** Returns the pinned entries and those that pass the test. */
  public static Lexicon keep(Lexicon lexicon, Predicate<? super Entry> test) {
    return withEntries(lexicon, unpinned(lexicon).filter(test));
  }

  /**
   * Returns {@code size} entries: the pins, then the opinions, then the cues. Within each kind,
   * those in use come before the unused, and those furthest from 0 first.
   *
   * @throws IllegalArgumentException if there are more pins than that
   */
  public static Lexicon strongest(Lexicon lexicon, int size) {
    int pins = lexicon.corrections().pins().size();
    Checks.atLeast(pins == 0 ? "size" : "size, which counts the pinned entries,", size, pins);
    Comparator<Entry> weakestFirst =
        Comparator.comparing(Entry::isOpinion)
            .thenComparing(entry -> !entry.unused())
            .thenComparingDouble(entry -> Math.abs(entry.polarity()))
            .thenComparingLong(Entry::support);
    return withEntries(
        lexicon, unpinned(lexicon).sorted(weakestFirst.reversed()).limit(size - pins));
  }

  private static Stream<Entry> unpinned(Lexicon lexicon) {
    return lexicon.entries().stream().filter(entry -> !entry.pinned());
  }

  private static Lexicon withEntries(Lexicon lexicon, Stream<Entry> entries) {
    Lexicon.Builder builder =
        Conversion.derivedFrom(lexicon).provenance("filtered-from", lexicon.fingerprint());
    lexicon.entries().stream().filter(Entry::pinned).forEach(builder::put);
    entries.forEach(builder::put);
    return builder.build();
  }
}
