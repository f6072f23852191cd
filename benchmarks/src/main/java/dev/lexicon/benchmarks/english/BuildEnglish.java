package dev.lexicon.benchmarks.english;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import dev.lexicon.core.tools.LexiconFilter;
import dev.lexicon.embeddings.SeedPolarity;
import dev.lexicon.embeddings.SkipGram;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Rebuilds the built-in English lexicon from the public reviews. */
public final class BuildEnglish {
  private static final Path RESOURCE =
      Path.of("lexicon-core/src/main/resources/dev/lexicon/core/english.tsv");
  private static final TextRules RULES = TextRules.english();
  private static final Formula FORMULA = Formula.fitted();

  /** More would slow the first score in a new JVM. */
  private static final int ENTRIES = 15_000;

  private static final int MIN_REVIEWS = 8;

  /** Negating a word of at least this polarity must turn its sign. */
  private static final double CLEARLY_POLAR = 0.15;

  // A smaller difference between a word's cosines with the two sides' seeds is noise.
  private static final double MIN_COSINE = 0.05;
  private static final double WEIGHT_PER_COSINE = 15;

  private final Usage usage;

  private BuildEnglish(Usage usage) {
    this.usage = usage;
  }

  /** Overwrites the resource in the source tree. */
  public static void main(String[] args) throws IOException {
    Lexicon lexicon = from(Domains.read().values());
    lexicon.write(RESOURCE);
    System.out.println(lexicon + " written to " + RESOURCE);
  }

  /** Returns the general lexicon that some domains give. */
  public static Lexicon from(Collection<List<Review>> domains) throws IOException {
    BuildEnglish builder = new BuildEnglish(new Usage(domains));
    try (Corpus pooled =
        Corpus.from(domains.stream().flatMap(List::stream)).language(Locale.ENGLISH).read()) {
      Lexicon seeded = seeded(pooled);
      Lexicon first = adapt(pooled, seeded, builder::isGeneral);
      Lexicon rated =
          adapt(pooled, seeded, term -> builder.isGeneral(term) && negatesSensibly(term, first));
      return withSymbols(
              LexiconFilter.keep(rated, entry -> !merelySoftens(entry, rated)).toBuilder())
          .build();
    }
  }

  private static Lexicon adapt(Corpus corpus, Lexicon prior, Predicate<String> filter) {
    return Adaptation.builder()
        .prior(prior)
        .maxEntries(ENTRIES)
        .minReviews(MIN_REVIEWS)
        .termFilter(filter)
        .build()
        .adapt(corpus);
  }

  /**
   * Ratings tell in which reviews a word is used, so "worried" comes out positive. The company that
   * a word keeps tells what it means, so word vectors supply the prior.
   */
  private static Lexicon seeded(Corpus corpus) {
    Lexicon cosines =
        SeedPolarity.builder()
            .positive(RULES.words(WordList.POSITIVE_SEEDS))
            .negative(RULES.words(WordList.NEGATIVE_SEEDS))
            .build()
            .induce(
                SkipGram.builder()
                    .window(2)
                    .epochs(3)
                    .minCount(10)
                    .copies(2)
                    .build()
                    .train(corpus));
    Lexicon.Builder prior = Lexicon.builder().formula(FORMULA);
    for (Entry entry : cosines.entries()) {
      if (Math.abs(entry.polarity()) >= MIN_COSINE) {
        prior.put(entry.term(), FORMULA.polarity(WEIGHT_PER_COSINE * entry.polarity()));
      }
    }
    return prior.build();
  }

  /** Function words alone say how reviewers write, and would give any sentence a polarity. */
  private boolean isGeneral(String term) {
    String[] words = Terms.words(term);
    return !Arrays.stream(words).allMatch(BuildEnglish::isFunctionWord)
        && Arrays.stream(words).noneMatch(word -> !isFunctionWord(word) && usage.isName(word))
        && usage.isGeneral(words);
  }

  private static boolean isFunctionWord(String word) {
    return RULES.words(WordList.STOP_WORDS).contains(word)
        || RULES.words(WordList.NEGATORS).contains(word)
        || !Character.isLetter(word.codePointAt(0));
  }

  /**
   * "Wasn't bad" leans to two-star reviews without being a complaint. Such forms are left out, so
   * that the rule for negation applies.
   */
  private static boolean negatesSensibly(String term, Lexicon first) {
    String[] words = Terms.words(term);
    if (!term.startsWith(Entry.NEGATED) && !RULES.words(WordList.NEGATORS).contains(words[0])) {
      return true;
    }
    double negated = first.polarity(term).orElse(0);
    for (String word : words) {
      double plain = first.polarity(word).orElse(0);
      if (Math.abs(plain) >= CLEARLY_POLAR && plain * negated >= 0) {
        return false;
      }
    }
    return true;
  }

  /**
   * The last fit can still bring a negated form, such as that of "bad", back to its word's side.
   */
  private static boolean merelySoftens(Entry entry, Lexicon lexicon) {
    return !negatesSensibly(entry.term(), lexicon)
        && Arrays.stream(Terms.words(entry.term()))
            .anyMatch(
                word -> Math.abs(lexicon.polarity(word).orElse(0)) > Math.abs(entry.polarity()));
  }

  private static Lexicon.Builder withSymbols(Lexicon.Builder lexicon) throws IOException {
    try (InputStream in = BuildEnglish.class.getResourceAsStream("symbols.txt")) {
      for (String line : new String(in.readAllBytes(), UTF_8).lines().skip(1).toList()) {
        String[] cells = line.split(" ", -1);
        for (int i = 1; i < cells.length; i++) {
          lexicon.put(cells[i], Double.parseDouble(cells[0]));
        }
      }
    }
    return lexicon.provenance("symbols", "emoji and emoticons are model-labelled");
  }
}
