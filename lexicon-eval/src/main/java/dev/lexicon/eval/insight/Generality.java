package dev.lexicon.eval.insight;

import dev.lexicon.core.aspect.Mention;
import dev.lexicon.core.internal.text.LanguageData;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Tells the aspects that only name the thing reviewed, or its rivals. People point at that ("this
 * tablet") or call it by a name ("Kindle"), and seldom do either with one of its parts.
 */
final class Generality {
  private static final double POINTED_SHARE = 0.07;

  // "WiFi" is written as a name too, but nobody points at it.
  private static final double NAMED_SHARE = 0.25;
  private static final double POINTED_SHARE_OF_NAMES = 0.015;
  private static final int MIN_SIGNS = 5;

  private final Object2LongOpenHashMap<String> mentions = new Object2LongOpenHashMap<>();
  private final Object2LongOpenHashMap<String> pointed = new Object2LongOpenHashMap<>();
  private final Object2LongOpenHashMap<String> named = new Object2LongOpenHashMap<>();

  private final List<String> pointers;

  /** "At this price" points at no product. */
  private final List<String> measures;

  Generality(Locale language) {
    Map<String, List<String>> lists = LanguageData.aspectLists(language.getLanguage());
    measures = lists.getOrDefault("measures", List.of());
    pointers =
        lists.getOrDefault("pointers", List.of()).stream()
            .map(word -> Character.isIdeographic(word.charAt(0)) ? word : word + " ")
            .toList();
  }

  void add(String text, Mention mention, boolean isName) {
    mentions.addTo(mention.aspect(), 1);
    named.addTo(mention.aspect(), isName ? 1 : 0);
    for (String pointer : pointers) {
      int start = mention.start() - pointer.length();
      if (text.regionMatches(true, start, pointer, 0, pointer.length())
          && (start == 0
              || !pointer.endsWith(" ")
              || !Character.isLetter(text.charAt(start - 1)))) {
        pointed.addTo(mention.aspect(), 1);
      }
    }
  }

  Set<String> aspects() {
    return mentions.keySet().stream()
        .filter(aspect -> !measures.contains(aspect))
        .filter(
            a ->
                exceeds(pointed, a, POINTED_SHARE)
                    || (exceeds(named, a, NAMED_SHARE)
                        && exceeds(pointed, a, POINTED_SHARE_OF_NAMES)))
        .collect(Collectors.toUnmodifiableSet());
  }

  private boolean exceeds(Object2LongOpenHashMap<String> signs, String aspect, double share) {
    return (double) signs.getLong(aspect)
        >= Math.max(MIN_SIGNS, share * (double) mentions.getLong(aspect));
  }
}
