package dev.lexicon.adapt.internal.aspects;

import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.aspect.Grammar;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.internal.term.TermFinder;
import dev.lexicon.core.internal.term.Weights;
import dev.lexicon.core.internal.text.LanguageData;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.job.Progress;
import dev.lexicon.core.text.TextRules;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A corpus as a lexicon reads it, for passes over its reviews. */
final class Reading {
  /** A larger corpus is sampled, which bounds the memory: more would only add rare terms. */
  private static final long MAX_TOKENS = 20_000_000;

  /** An opinion at least this strong is no name of a thing, and means the same of every thing. */
  static final double PLAIN_OPINION = 0.5;

  /** What one worker does with each review. */
  interface Visitor {
    /** Called with the finder that has just read the review. */
    void visit(Block block, int review, TermFinder found);
  }

  final Corpus corpus;
  final EncodedCorpus encoded;
  final Vocabulary vocabulary;
  final TextRules rules;
  final Lexicon lexicon;
  final Weights weights;
  final Grammar grammar;
  final Job job;
  private final Map<String, List<String>> lists;

  /** For each word, its polarity as an opinion; 0 if it is none. */
  final float[] polarities;

  Reading(Corpus corpus, Lexicon lexicon, Map<String, List<String>> lists, Job job) {
    this.corpus = corpus;
    this.lexicon = lexicon;
    this.job = job;
    encoded = Internals.encoded(corpus);
    vocabulary = encoded.vocabulary();
    rules = corpus.rules();
    weights = Learning.weights(lexicon, vocabulary);
    this.lists = lists;
    grammar = new Grammar(rules, lists, vocabulary);
    polarities = new float[vocabulary.size()];
    for (Entry opinion : lexicon.opinions()) {
      polarities[vocabulary.id(opinion.term())] = (float) opinion.polarity();
    }
    polarities[Vocabulary.UNKNOWN] = 0;
  }

  /** Returns whether reviews have ratings whose meaning is clear. */
  boolean hasRatings() {
    return corpus.summary().positive() > 0 && corpus.summary().negative() > 0;
  }

  /** Returns one of the language's lists, which may be empty. */
  List<String> list(String name) {
    return lists.getOrDefault(name, List.of());
  }

  /** Returns the ids of those words of a list that the corpus has. */
  BitSet words(String list) {
    BitSet ids = new BitSet();
    list(list).forEach(word -> ids.set(vocabulary.id(word)));
    ids.clear(Vocabulary.UNKNOWN);
    return ids;
  }

  /** Returns the two sides of each item of a list that is written {@code a,b=c,d}. */
  List<Sides> sides(String list) {
    return LanguageData.pairs(list(list)).entrySet().stream()
        .map(
            item ->
                new Sides(
                    List.of(item.getKey().split(",", -1)), List.of(item.getValue().split(",", -1))))
        .toList();
  }

  record Sides(List<String> left, List<String> right) {}

  /** Returns about how often a pass meets a word. */
  long sampled(int word) {
    return encoded.count(word) * sampledBlocks() / encoded.blockCount();
  }

  private int sampledBlocks() {
    int all = encoded.blockCount();
    return (int) Math.min(all, 1 + all * MAX_TOKENS / Math.max(1, encoded.tokenCount()));
  }

  /** Shows each distinct review to one of the visitors, and returns them all. */
  <V extends Visitor> List<V> pass(String stage, Supplier<V> newVisitor) {
    int threads = job.workers().threads();
    List<V> visitors = Stream.generate(newVisitor).limit(threads).toList();
    List<TermFinder> finders = Stream.generate(weights::newFinder).limit(threads).toList();
    int all = encoded.blockCount();
    int blocks = sampledBlocks();
    job.workers()
        .forEachInOrder(
            blocks,
            (worker, index) -> {
              Block block = encoded.block((int) ((long) index * all / blocks));
              TermFinder finder = finders.get(worker);
              for (int review = 0; review < block.size(); review++) {
                if (!block.passedOver(review)) {
                  finder.find(block.tokens(), block.start(review), block.end(review));
                  if (finder.hasRead()) {
                    visitors.get(worker).visit(block, review, finder);
                  }
                }
              }
            },
            (worker, index) -> job.onProgress(new Progress(stage, index + 1, blocks)));
    return visitors;
  }
}
