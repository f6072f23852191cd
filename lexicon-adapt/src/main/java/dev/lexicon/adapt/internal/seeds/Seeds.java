package dev.lexicon.adapt.internal.seeds;

import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.WordList;
import dev.lexicon.embeddings.internal.table.NearSpellings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Positive and negative seed words. As a user's setting, an empty side stands for the defaults of
 * the corpus's language.
 */
public record Seeds(List<String> positive, List<String> negative) {
  /** The setting in which both sides take their defaults. */
  public static final Seeds DEFAULTS = new Seeds(List.of(), List.of());

  /** Returns these seeds with another positive side. */
  public Seeds withPositive(Collection<String> words) {
    Checks.atLeast("the number of positive seeds", words.size(), 1);
    return new Seeds(List.copyOf(words), negative);
  }

  /** Returns these seeds with another negative side. */
  public Seeds withNegative(Collection<String> words) {
    Checks.atLeast("the number of negative seeds", words.size(), 1);
    return new Seeds(positive, List.copyOf(words));
  }

  /** Returns these seeds, if none is on both sides. */
  public Seeds checked() {
    for (String word : positive) {
      if (negative.contains(word)) {
        throw new IllegalArgumentException(
            "\"" + word + "\" is both a positive and a negative seed");
      }
    }
    return this;
  }

  /** Returns the default seeds of a corpus's language. */
  public static Seeds defaultsOf(Corpus corpus) {
    return new Seeds(
        List.copyOf(corpus.rules().words(WordList.POSITIVE_SEEDS)),
        List.copyOf(corpus.rules().words(WordList.NEGATIVE_SEEDS)));
  }

  /** Returns those of the seeds to which a lexicon does not give the other sign. */
  public Seeds notContradictedBy(Lexicon lexicon) {
    return new Seeds(
        positive.stream().filter(word -> lexicon.polarity(word).orElse(0) >= 0).toList(),
        negative.stream().filter(word -> lexicon.polarity(word).orElse(0) <= 0).toList());
  }

  /**
   * Returns the seeds as a corpus spells them. A side that was not set takes those of {@code
   * defaults} that occur, and so may be empty.
   *
   * @throws IllegalArgumentException if a seed that was set does not occur
   */
  public Seeds in(Corpus corpus, Seeds defaults) {
    List<String> good = required(positive, "positive", corpus);
    List<String> bad = required(negative, "negative", corpus);
    return new Seeds(
            good.isEmpty() ? occurring(defaults.positive, bad, corpus) : good,
            bad.isEmpty() ? occurring(defaults.negative, good, corpus) : bad)
        .checked();
  }

  /** Returns these seeds, found {@link #in} a corpus, if each side has one. */
  public Seeds requireBothSides(Corpus corpus) {
    if (positive.isEmpty() || negative.isEmpty()) {
      String side = positive.isEmpty() ? "positive" : "negative";
      throw new IllegalArgumentException(
          "the corpus has no default "
              + side
              + " seed of the language \""
              + corpus.rules().language().toLanguageTag()
              + "\"; name your own with "
              + side
              + "(...), or set the corpus's language");
    }
    return this;
  }

  /** Returns, for each word id, +1 for a positive seed, -1 for a negative one, and otherwise 0. */
  public byte[] signs(Vocabulary vocabulary) {
    byte[] signs = new byte[vocabulary.size()];
    positive.forEach(word -> signs[vocabulary.id(word)] = 1);
    negative.forEach(word -> signs[vocabulary.id(word)] = -1);
    return signs;
  }

  private static List<String> required(List<String> seeds, String side, Corpus corpus) {
    Set<String> words = new LinkedHashSet<>();
    for (String seed : seeds) {
      String word = spelled(seed, corpus);
      if (!occurs(word, corpus)) {
        throw new IllegalArgumentException(
            "the " + side + " seed \"" + seed + "\" " + whyMissing(word, corpus));
      }
      words.add(word);
    }
    return List.copyOf(words);
  }

  private static String whyMissing(String word, Corpus corpus) {
    List<String> parts = List.of(corpus.rules().normalize(word).split(" ", -1));
    if (parts.size() > 1) {
      return "must be one word, but is read as " + parts;
    }
    EncodedCorpus encoded = Internals.encoded(corpus);
    List<String> common =
        IntStream.range(Vocabulary.FIRST_WORD, encoded.vocabulary().size())
            .filter(
                id ->
                    encoded.reviewsWith(id)
                        >= Learning.MIN_REVIEWS) // Else it may be a personal detail.
            .mapToObj(encoded.vocabulary()::word)
            .toList();
    List<String> near = NearSpellings.of(word, common);
    return "does not occur in the corpus"
        + (near.isEmpty() ? "" : "; near spellings: " + String.join(", ", near));
  }

  private static List<String> occurring(List<String> seeds, List<String> taken, Corpus corpus) {
    List<String> words = new ArrayList<>();
    for (String seed : seeds) {
      String word = spelled(seed, corpus);
      if (occurs(word, corpus) && !taken.contains(word)) {
        words.add(word);
      }
    }
    return words;
  }

  /** A corpus with joined phrases has "top notch" as the one word "top_notch". */
  private static String spelled(String seed, Corpus corpus) {
    return corpus.rules().normalize(seed).replace(' ', '_');
  }

  private static boolean occurs(String word, Corpus corpus) {
    int id = Internals.encoded(corpus).vocabulary().id(word);
    return id >= Vocabulary.FIRST_WORD && Internals.encoded(corpus).count(id) > 0;
  }
}
