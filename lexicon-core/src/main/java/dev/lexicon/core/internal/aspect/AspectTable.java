package dev.lexicon.core.internal.aspect;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;

import dev.lexicon.core.internal.text.LanguageData;
import dev.lexicon.core.text.TextRules;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What an aspects file says, apart from people's notes.
 *
 * @param language the root locale where it was not stated
 * @param lists those of {@link Grammar#LISTS} that were stated; the others are the language's own
 * @param rows one for each key, which are put in the order of the file
 */
public record AspectTable(
    Locale language,
    Map<String, List<String>> lists,
    SortedMap<String, String> provenance,
    List<AspectRow> rows) {
  /** The key under which the provenance has the {@link #checksum} of the lists, before any edit. */
  public static final String LISTS_AS_MADE = "word-lists";

  /** Sorts the rows: aspects, with their terms and then their opinions; pairs; removals. */
  public AspectTable {
    rows = withOneSpellingEach(rows);
    Map<String, Long> totals = new HashMap<>();
    for (AspectRow row : rows) {
      totals.merge(row.aspect(), row.isPair() ? 0 : row.mentions(), Long::sum);
    }
    Comparator<AspectRow> order =
        comparing(AspectRow::isRemoved)
            .thenComparing(AspectRow::isPair)
            .thenComparingLong(row -> -totals.getOrDefault(row.aspect(), 0L))
            .thenComparing(AspectRow::aspect)
            .thenComparing(AspectRow::isImplied)
            .thenComparing(comparingLong(row -> row.aspect().isEmpty() ? 0 : -row.mentions()))
            .thenComparing(AspectRow::term)
            .thenComparing(AspectRow::opinion);
    rows = rows.stream().sorted(order).toList();
  }

  /** Names that differ only in their letter case are one, spelled as a person typed it. */
  private static List<AspectRow> withOneSpellingEach(List<AspectRow> rows) {
    Map<String, String> spellings = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    rows.stream()
        .sorted(comparing(AspectRow::state).reversed().thenComparing(AspectRow::aspect))
        .forEach(row -> spellings.putIfAbsent(row.aspect(), row.aspect()));
    return rows.stream()
        .map(row -> row.withAspect(spellings.getOrDefault(row.aspect(), "")))
        .toList();
  }

  /**
   * Returns this table with the rows of another, which replace the unedited ones of the same keys.
   */
  public AspectTable with(AspectTable later) {
    Map<String, AspectRow> both = new HashMap<>();
    rows.forEach(row -> both.put(row.key(), row));
    // A person's decision stands, since the program was written before they saw its result.
    later.rows.forEach(
        row ->
            both.merge(
                row.key(),
                row,
                (own, other) -> own.state() == AspectRow.State.LEARNED ? other : own));
    return new AspectTable(language, lists, provenance, List.copyOf(both.values()));
  }

  /** Returns a short digest of the lists that scores depend on. */
  public static String checksum(Map<String, List<String>> lists) {
    return "h"
        + Integer.toHexString(
            Grammar.LISTS.stream()
                .map(list -> lists.getOrDefault(list, List.of()))
                .toList()
                .hashCode());
  }

  /** Returns a language's lists, with those that were stated in their places. */
  public Map<String, List<String>> allLists(Locale actual) {
    Map<String, List<String>> all = LanguageData.aspectLists(actual.getLanguage());
    all.putAll(lists);
    return all;
  }

  /**
   * Returns this table with its words as some rules normalise them.
   *
   * @throws IllegalArgumentException if the rules are of another language
   */
  public AspectTable under(TextRules rules) {
    if (Grammar.differ(language, rules.language())) {
      throw new IllegalArgumentException(
          "the aspects are in the language \""
              + language.toLanguageTag()
              + "\", but the text is read as \""
              + rules.language().toLanguageTag()
              + "\"");
    }
    Map<String, AspectRow> normal = new LinkedHashMap<>();
    for (AspectRow row : rows) {
      AspectRow respelled = row.normalised(rules);
      normal.merge(
          respelled.key(),
          respelled,
          (first, later) -> first.state() == AspectRow.State.LEARNED ? later : first);
    }
    return new AspectTable(rules.language(), lists, provenance, List.copyOf(normal.values()));
  }
}
