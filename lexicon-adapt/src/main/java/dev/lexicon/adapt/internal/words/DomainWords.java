package dev.lexicon.adapt.internal.words;

import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.fit.Sums;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.internal.prior.InheritedRules;
import dev.lexicon.core.internal.term.TermPolicy;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The vocabulary that SEDLex and its baselines share: a lexicon's single words and their forms that
 * occur in enough rated reviews, without the words for groups of people. They are numbered from 1;
 * row 0 stands for every other token.
 */
public final class DomainWords {
  private final Corpus corpus;
  private final TextRules rules;
  private final int[] ids;
  private final int[] rowOfId;
  private final double[] values;
  private final long[] positives;
  private final long[] negatives;

  private DomainWords(
      Corpus corpus, TextRules rules, int[] ids, double[] values, long[][] support) {
    this.corpus = corpus;
    this.rules = rules;
    this.ids = ids;
    this.rowOfId = inverse(ids, corpus);
    this.values = values;
    this.positives = support[0];
    this.negatives = support[1];
  }

  /**
   * Finds the words; with {@code newWords}, also those that the lexicon lacks, at a value of 0.
   *
   * @throws IllegalArgumentException if no word qualifies
   */
  public static DomainWords of(
      Corpus corpus, Lexicon lexicon, boolean newWords, int minReviews, Job job) {
    Learning.requireRatings(corpus, job);
    TextRules rules = InheritedRules.of(lexicon, corpus.rules());
    EncodedCorpus encoded = Internals.encoded(corpus);
    double[] valueOfId = valueOfId(corpus, lexicon, newWords);
    int[] candidates =
        IntStream.range(0, valueOfId.length)
            .filter(
                id ->
                    id == 0
                        || (!Double.isNaN(valueOfId[id]) && encoded.reviewsWith(id) >= minReviews))
            .toArray();
    long[][] support = support(corpus, candidates, job.workers());
    int[] kept =
        IntStream.range(0, candidates.length)
            .filter(row -> row == 0 || support[0][row] + support[1][row] >= minReviews)
            .toArray();
    if (kept.length == 1) {
      throw new IllegalArgumentException(
          (newWords ? "no word" : "no single word of the lexicon")
              + " occurs in "
              + minReviews
              + " distinct positive or negative reviews; add reviews, or lower minReviews");
    }
    long eligible = Arrays.stream(valueOfId).filter(value -> !Double.isNaN(value)).count();
    job.log("Kept {} of {} words; the others are too rare", kept.length - 1, eligible);
    Arrays.setAll(
        support, side -> Arrays.stream(kept).mapToLong(row -> support[side][row]).toArray());
    int[] ids = Arrays.stream(kept).map(row -> candidates[row]).toArray();
    double[] values = Arrays.stream(ids).mapToDouble(id -> id == 0 ? 0 : valueOfId[id]).toArray();
    return new DomainWords(corpus, rules, ids, values, support);
  }

  /** NaN marks the ids that cannot be words. */
  private static double[] valueOfId(Corpus corpus, Lexicon lexicon, boolean newWords) {
    Vocabulary vocabulary = Internals.encoded(corpus).vocabulary();
    double[] values = new double[vocabulary.size()];
    Arrays.fill(values, newWords ? 0 : Double.NaN);
    for (Entry entry : lexicon.entries()) {
      values[vocabulary.id(entry.term())] = entry.polarity();
    }
    Lemmas.of(lexicon).ifPresent(lemmas -> addInflections(corpus, lemmas, values));
    for (String removed : lexicon.corrections().removed()) {
      values[vocabulary.id(removed)] = Double.NaN;
    }
    TermPolicy policy = new TermPolicy(corpus.rules());
    for (int id = 0; id < values.length; id++) {
      if (id < Vocabulary.FIRST_WORD
          || (!Double.isNaN(values[id])
              && !TermPolicy.allowsWord(policy.traits(vocabulary.word(id))))) {
        values[id] = Double.NaN;
      }
    }
    return values;
  }

  /** Gives each form its lemma's value. "James" is no form of "jam", so names are left out. */
  private static void addInflections(Corpus corpus, Lemmas lemmas, double[] values) {
    EncodedCorpus encoded = Internals.encoded(corpus);
    TermPolicy policy = new TermPolicy(corpus.rules(), encoded.vocabulary());
    for (int id = Vocabulary.FIRST_WORD; id < values.length; id++) {
      String word = encoded.vocabulary().word(id);
      Entry lemma = lemmas.entry(word).orElse(null);
      if (lemma != null && policy.allows(word) && policy.allows(lemma.term())) {
        values[id] = lemma.polarity();
      }
    }
  }

  private static long[][] support(Corpus corpus, int[] ids, Workers workers) {
    int[] rowOfId = inverse(ids, corpus);
    long[][][] counts = new long[workers.threads()][2][ids.length];
    WordBag[] bags = new WordBag[workers.threads()];
    Arrays.setAll(bags, worker -> new WordBag(rowOfId, ids.length));
    workers.forEach(
        Internals.encoded(corpus).blockCount(),
        (worker, index) -> {
          Block block = Internals.encoded(corpus).block(index);
          WordBag bag = bags[worker];
          for (int review = 0; review < block.size(); review++) {
            if (WordBag.isExample(block, review)) {
              long[] side = counts[worker][block.label(review) > 0 ? 0 : 1];
              bag.fill(block, review);
              for (int i = 0; i < bag.size(); i++) {
                side[bag.row(i)]++;
              }
            }
          }
        });
    for (int worker = 1; worker < counts.length; worker++) {
      Sums.add(counts[0][0], counts[worker][0]);
      Sums.add(counts[0][1], counts[worker][1]);
    }
    return counts[0];
  }

  private static int[] inverse(int[] ids, Corpus corpus) {
    int[] rowOfId = new int[Internals.encoded(corpus).vocabulary().size()];
    for (int row = 1; row < ids.length; row++) {
      rowOfId[ids[row]] = row;
    }
    return rowOfId;
  }

  /** Returns the corpus's token ids. */
  public EncodedCorpus encoded() {
    return Internals.encoded(corpus);
  }

  /** Returns the number of rows, row 0 included. */
  public int size() {
    return ids.length;
  }

  /** Returns a token's row. */
  public int row(int id) {
    return rowOfId[id];
  }

  /** Returns the lexicon's value for each row. */
  public double[] values() {
    return values.clone();
  }

  /** Returns the number of examples of one class. */
  public long examples(boolean positive) {
    return positive ? corpus.summary().positive() : corpus.summary().negative();
  }

  /** Returns the number of examples of either class. */
  public long examples() {
    return examples(true) + examples(false);
  }

  /** Returns the number of examples that hold a word. */
  public long support(int row) {
    return positives[row] + negatives[row];
  }

  /** Returns the sum, over all examples, of their distinct words. */
  public long totalSupport() {
    return Arrays.stream(positives).sum() + Arrays.stream(negatives).sum();
  }

  /** Returns an empty bag for each worker. */
  public WordBag[] newBags(Workers workers) {
    WordBag[] bags = new WordBag[workers.threads()];
    Arrays.setAll(bags, worker -> new WordBag(rowOfId, size()));
    return bags;
  }

  /** Returns the largest absolute value. */
  public static double largest(double[] values) {
    return Arrays.stream(values).map(Math::abs).max().orElse(0);
  }

  /** Returns a lexicon of these words, in which each has its value divided by {@code divisor}. */
  public Lexicon.Builder lexicon(double[] learned, double divisor) {
    Lexicon.Builder lexicon = Lexicon.builder().rules(rules);
    for (int row = 1; row < size(); row++) {
      String word = encoded().vocabulary().word(ids[row]);
      double polarity = learned[row] == 0 ? 0 : Math.max(-1, Math.min(1, learned[row] / divisor));
      if (!corpus.rules().normalize(word).isEmpty()) {
        lexicon.put(Entry.of(word, polarity).withSupport(positives[row], negatives[row]));
      }
    }
    return lexicon;
  }
}
