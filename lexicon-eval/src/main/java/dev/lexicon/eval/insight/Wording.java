package dev.lexicon.eval.insight;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How some reviews complain of an aspect, or how they praise it.
 *
 * @param terms the five commonest terms, in order, each with its number of reviews
 * @param opinions the same for the opinions; a negated one begins with "not"
 * @param quotes a few typical sentences, the most typical first
 */
public record Wording(Map<String, Long> terms, Map<String, Long> opinions, List<Quote> quotes) {
  static final Wording NONE = new Wording(Map.of(), Map.of(), List.of());

  /** Copies the collections. */
  public Wording {
    terms = Collections.unmodifiableMap(new LinkedHashMap<>(terms));
    opinions = Collections.unmodifiableMap(new LinkedHashMap<>(opinions));
    quotes = List.copyOf(quotes);
  }
}
