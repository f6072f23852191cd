package dev.lexicon.core.tools;

import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Joins two lexicons of one language. The result has the first one's text rules and formula. The
 * second one's terms are respelled by those rules, and their polarities converted so that each
 * weighs in a score what it did before.
 *
 * <p>The corrections of both are kept as they were written, and beat every learned value.
 */
public final class LexiconMerge {
  private LexiconMerge() {}

  /**
   * Returns {@code first} with the terms that only {@code second} has.
   *
   * @throws IllegalArgumentException if the two are for different languages
   */
  public static Lexicon preferFirst(Lexicon first, Lexicon second) {
    return merge(first, second, 0);
  }

  /** As {@link #preferFirst}, but {@code second} decides shared terms and clashing corrections. */
  public static Lexicon preferSecond(Lexicon first, Lexicon second) {
    return merge(first, second, 1);
  }

  /** As {@link #preferFirst}, but a shared term gets the mean weight and the summed support. */
  public static Lexicon average(Lexicon first, Lexicon second) {
    return merge(first, second, 0.5);
  }

  private static Lexicon merge(Lexicon first, Lexicon second, double secondShare) {
    requireOneLanguage(first, second);
    Formula formula = first.formula();
    boolean sameKind = formula.kind() == second.formula().kind();
    PhraseParts before = new PhraseParts(second);
    // A file edited by hand still holds the phrases that the edits overrule.
    Lexicon inForce = second.with(second.corrections());
    Lexicon.Builder merged = first.toBuilder();
    // Shorter terms first: what a phrase must add depends on what its words have become.
    for (List<Map.Entry<String, Entry>> ofOneLength : byLength(inForce, first)) {
      PhraseParts after = new PhraseParts(merged.build());
      for (Map.Entry<String, Entry> keyed : ofOneLength) {
        Entry entry = keyed.getValue().withTerm(keyed.getKey());
        double weight =
            sameKind
                ? second.formula().weight(entry.polarity())
                : before.wholeWeight(keyed.getValue()) - after.weightInside(entry);
        Optional<Entry> rival = first.entry(entry.term());
        if (rival.isEmpty() || secondShare == 1) {
          boolean asItIs = sameKind && formula.scale() == second.formula().scale();
          merged.put(asItIs ? entry : entry.withPolarity(formula.polarity(weight)));
        } else if (secondShare > 0) {
          merged.put(mean(rival.get(), entry, weight, formula));
        }
      }
    }
    Corrections corrections =
        secondShare == 1
            ? first.corrections().and(second.corrections())
            : second.corrections().and(first.corrections());
    return merged.provenance("merged-with", second.fingerprint()).build().with(corrections);
  }

  private static Entry mean(Entry first, Entry second, double secondWeight, Formula formula) {
    double weight = (formula.weight(first.polarity()) + secondWeight) / 2;
    return Entry.of(first.term(), formula.polarity(weight))
        .withSupport(
            first.positiveReviews() + second.positiveReviews(),
            first.negativeReviews() + second.negativeReviews());
  }

  private static Iterable<List<Map.Entry<String, Entry>>> byLength(Lexicon source, Lexicon target) {
    Map<Integer, List<Map.Entry<String, Entry>>> groups = new TreeMap<>();
    for (Map.Entry<String, Entry> keyed : Respelling.of(source, target.rules()).entrySet()) {
      int words = Terms.words(keyed.getKey()).length;
      groups.computeIfAbsent(words, unused -> new ArrayList<>()).add(keyed);
    }
    return groups.values();
  }

  private static void requireOneLanguage(Lexicon first, Lexicon second) {
    if (!first.rules().language().equals(second.rules().language())) {
      throw new IllegalArgumentException(
          "the first lexicon is for the language "
              + first.rules().language().toLanguageTag()
              + " and the second for "
              + second.rules().language().toLanguageTag()
              + "; if one is a plain list, give it its language with Lexicon.read(path, rules)");
    }
  }
}
