package dev.lexicon.core.tools;

import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.term.Rescaling;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Joins two lexicons of one language. An opinion keeps its meaning and beats a cue, whichever side
 * is preferred; a cue keeps its effect on a score. The corrections of both are kept as they were
 * written, and beat every learned value.
 *
 * <p>The result has the first one's text rules and formula. But if only the second one's formula
 * was made for opinions and cues together, as the built-in lexicon's was, the result takes that,
 * and the word lists that the first one lacks.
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

  /** As {@link #preferFirst}, but a shared term gets the mean value and the summed support. */
  public static Lexicon average(Lexicon first, Lexicon second) {
    return merge(first, second, 0.5);
  }

  private static Lexicon merge(Lexicon first, Lexicon second, double secondShare) {
    requireOneLanguage(first, second);
    // Only a formula that was learned for both kinds of row has a relief.
    boolean borrows = first.formula().relief() == 0 && second.formula().relief() > 0;
    TextRules rules = borrows ? completed(first.rules(), second.rules()) : first.rules();
    Formula formula = borrows ? second.formula() : withRoomFor(second, first.formula());
    Map<String, Entry> ofFirst = converted(first, rules, formula);
    Map<String, Entry> ofSecond = converted(second, rules, formula);
    dropCuesBeatenBy(ofSecond, ofFirst);
    dropCuesBeatenBy(ofFirst, ofSecond);
    ofSecond.forEach(
        (term, entry) ->
            ofFirst.merge(
                term,
                entry,
                (one, other) ->
                    secondShare == 0 ? one : secondShare == 1 ? other : mean(one, other)));
    Lexicon.Builder merged = Conversion.derivedFrom(first, second).rules(rules).formula(formula);
    ofFirst.values().forEach(merged::put);
    Corrections corrections =
        secondShare == 1
            ? first.corrections().and(second.corrections())
            : second.corrections().and(first.corrections());
    return merged.provenance("merged-with", second.fingerprint()).build().with(corrections);
  }

  private static TextRules completed(TextRules rules, TextRules other) {
    Map<WordList, Set<String>> lists = new EnumMap<>(WordList.class);
    for (WordList list : WordList.values()) {
      boolean lacking = list.isOptional() && rules.words(list).isEmpty();
      lists.put(list, (lacking ? other : rules).words(list));
    }
    return TextRules.of(rules.language(), lists);
  }

  /** A fitted formula would make cues of the other lexicon's opinions. */
  private static Formula withRoomFor(Lexicon other, Formula own) {
    return other.opinions().stream().allMatch(Entry::pinned)
        ? own
        : new Formula(
            Formula.Kind.LISTED,
            own.scale(),
            own.negation(),
            own.neutralBand(),
            own.negatedPraise(),
            own.cueLength(),
            own.damping(),
            own.relief());
  }

  private static Map<String, Entry> converted(Lexicon lexicon, TextRules rules, Formula formula) {
    Map<String, Entry> entries = Conversion.respelled(lexicon, rules);
    entries.replaceAll(
        (term, entry) -> Rescaling.of(entry.withTerm(term), lexicon.formula(), formula));
    return entries;
  }

  /** The cue "[not] good" goes too, or it would take the place of the opinion "good", negated. */
  private static void dropCuesBeatenBy(Map<String, Entry> rivals, Map<String, Entry> entries) {
    Predicate<String> isOpinion = term -> rivals.containsKey(term) && rivals.get(term).isOpinion();
    entries
        .values()
        .removeIf(
            entry ->
                !entry.isOpinion()
                    && (isOpinion.test(entry.term()) || isOpinion.test(entry.words())));
  }

  private static Entry mean(Entry first, Entry second) {
    return Entry.cue(
            first.term(),
            (first.polarity() + second.polarity()) / 2,
            (first.subjectivity() + second.subjectivity()) / 2)
        .withKind(first.kind())
        .withUnused(first.unused() && second.unused())
        .withSupport(
            first.positiveReviews() + second.positiveReviews(),
            first.negativeReviews() + second.negativeReviews());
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
