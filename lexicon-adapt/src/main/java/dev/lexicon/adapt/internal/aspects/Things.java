package dev.lexicon.adapt.internal.aspects;

import static java.util.Comparator.comparingInt;

import dev.lexicon.adapt.internal.aspects.Uses.Use;
import dev.lexicon.core.internal.term.TermPolicy;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.WordList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** Chooses the words and compounds that name what reviews judge, and the words that describe. */
final class Things {
  // The least shares of a word's uses that make it a noun, a subject, a thing that is judged, and
  // an adjective.
  private static final double DETERMINED = 0.04;
  private static final double SUBJECT = 0.003;
  private static final double JUDGED = 0.04;
  private static final double PREDICATE = 0.04;

  /** A word with this share of all words must be judged twice as often, or it floods its aspect. */
  private static final double COMMON = 0.001;

  /** A word with a capital names a thing if this share of its phrases have a thing's determiner. */
  private static final double THING = 0.2;

  /** "The tuna tasted" is no compound, since it is seldom a subject. */
  private static final double COMPOUND_SUBJECT = 0.03;

  /** Two common words also meet by chance. */
  private static final double TOGETHER = 0.004;

  private final Reading reading;
  private final Uses uses;
  private final int minReviews;
  private final TermPolicy policy;
  private final Set<String> groupWords;
  private final BitSet noAspects;
  private final BitSet noNames;
  private final boolean hasDeterminers;
  private final boolean hasCopulas;

  /** The words that are used as adjectives are. */
  final BitSet descriptive = new BitSet();

  Things(Reading reading, int minReviews) {
    this.reading = reading;
    this.minReviews = minReviews;
    uses = Uses.count(reading, minReviews);
    policy = new TermPolicy(reading.rules, reading.vocabulary);
    groupWords = reading.rules.words(WordList.GROUP_WORDS);
    noAspects = reading.words("no-aspects");
    noNames = reading.words("no-names");
    hasDeterminers = !reading.list("determiners").isEmpty();
    hasCopulas = !reading.list("copulas").isEmpty();
    for (int word = 0; word < reading.vocabulary.size(); word++) {
      int predicates = uses.count(word, Use.PREDICATE);
      descriptive.set(
          word,
          predicates >= minReviews
              && predicates > uses.count(word, Use.DETERMINED) + uses.count(word, Use.SUBJECT)
              && predicates > PREDICATE * uses.count(word, Use.ANY)
              && policy.allows(reading.vocabulary.word(word)));
    }
    for (Reading.Sides scale : reading.sides("scales")) {
      scale.left().forEach(word -> descriptive.set(reading.vocabulary.id(word)));
      scale.right().forEach(word -> descriptive.set(reading.vocabulary.id(word)));
    }
    descriptive.clear(Vocabulary.UNKNOWN);
  }

  /** Returns up to so many terms, the most often judged first. */
  List<String> terms(int most) {
    return Arrays.stream(uses.keys())
        .filter(this::isTerm)
        .boxed()
        .sorted(comparingInt(key -> -uses.count(key, Use.JUDGED) - uses.count(key, Use.SUBJECT)))
        .limit(most)
        .map(key -> Terms.key(Uses.words(key), false, reading.vocabulary))
        .toList();
  }

  private boolean isTerm(long key) {
    if (uses.count(key, Use.REVIEWS) < minReviews
        || uses.count(key, Use.JUDGED) + uses.count(key, Use.SUBJECT) < minReviews
        || (hasCopulas && uses.count(key, Use.SUBJECT) == 0)
        || (hasDeterminers && uses.count(key, Use.DETERMINED) < minReviews)) {
      return false;
    }
    int[] words = Uses.words(key);
    return Arrays.stream(words).noneMatch(this::isPerson)
        && (words.length == 1 ? isNoun(words[0]) : isCompound(key, words));
  }

  /** "Bluetooth" has a capital too, but follows "the". */
  private boolean isPerson(int word) {
    String written = reading.vocabulary.word(word);
    boolean nounsAreSmall = reading.rules.words(WordList.ARTICLES).isEmpty();
    return (!policy.allows(written)
            || (nounsAreSmall && reading.vocabulary.names().isNeverSmall(word)))
        && !noNames.get(word)
        && (groupWords.contains(written)
            || uses.count(word, Use.THING) < THING * uses.count(word, Use.REVIEWS)
            || uses.count(word, Use.THING) < DETERMINED * uses.count(word, Use.ANY));
  }

  private boolean isNoun(int word) {
    double all = uses.count(word, Use.ANY);
    double common =
        Math.min(1, reading.encoded.count(word) / (COMMON * reading.encoded.tokenCount()));
    return !noAspects.get(word)
        && !descriptive.get(word)
        && Math.abs(reading.polarities[word]) < Reading.PLAIN_OPINION
        && reading.vocabulary.word(word).length() > (hasDeterminers ? 1 : 0)
        && (!hasDeterminers || uses.count(word, Use.DETERMINED) >= DETERMINED * all)
        && Math.max(
                judged(word),
                judged(word, reading.vocabulary.id(reading.vocabulary.word(word) + "s")))
            >= (1 + common) * JUDGED
        && (!hasCopulas || uses.count(word, Use.SUBJECT) >= SUBJECT * all);
  }

  /** Returns the share of some words' uses in which they are judged, a subject counting twice. */
  private double judged(int... words) {
    double judged = 0;
    double all = 0;
    for (int word : words) {
      judged += uses.count(word, Use.JUDGED) + 2.0 * uses.count(word, Use.SUBJECT);
      all += uses.count(word, Use.ANY);
    }
    return judged / Math.max(1, all);
  }

  private boolean isCompound(long key, int[] words) {
    int first = words[0];
    int last = words[words.length - 1];
    double together = uses.count(key, Use.REVIEWS);
    double rarer = Math.min(uses.count(first, Use.ANY), uses.count(last, Use.ANY));
    return !descriptive.get(first)
        && !descriptive.get(last)
        && !(noAspects.get(first) && noAspects.get(last))
        && (!(noAspects.get(first) || noAspects.get(last))
            || (hasDeterminers && uses.count(key, Use.SUBJECT) >= 3 * minReviews))
        && uses.count(key, Use.SUBJECT) >= COMPOUND_SUBJECT * together
        && together >= TOGETHER * rarer;
  }
}
