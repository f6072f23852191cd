package dev.lexicon.core;

import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.Pool;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.internal.term.NameMask;
import dev.lexicon.core.internal.term.TermFinder;
import dev.lexicon.core.internal.term.Weights;
import dev.lexicon.core.internal.text.Pieces;
import dev.lexicon.core.internal.text.Sentences;
import dev.lexicon.core.internal.text.Tokenizer;
import dev.lexicon.core.internal.text.Tokens;
import dev.lexicon.core.internal.text.Vocabulary;
import java.util.ArrayList;
import java.util.List;

/**
 * Scores text with a lexicon, by its {@link Formula}, in time linear in the text's length.
 * Immutable and thread-safe: make one and share it.
 */
public final class Scorer {
  private static final Sentiment NO_EVIDENCE = new Sentiment(0, Label.NO_EVIDENCE, 0);
  private static final int TEXTS_PER_TASK = 128;

  private final Lexicon lexicon;
  private final Tokenizer tokenizer;
  private final Vocabulary vocabulary;
  private final Weights weights;
  private final NameMask names;
  private final Pool<Buffers> forScores = new Pool<>();
  private final Pool<Buffers> forExplanations = new Pool<>();

  private Scorer(Lexicon lexicon) {
    this.lexicon = lexicon;
    this.tokenizer = Tokenizers.of(lexicon.rules());
    this.vocabulary = lexicon.compiled().vocabulary();
    this.weights = lexicon.compiled().weights();
    this.names = new NameMask(weights, lexicon.rules(), vocabulary);
  }

  /** Returns a scorer for {@code lexicon}. */
  public static Scorer of(Lexicon lexicon) {
    return new Scorer(lexicon);
  }

  /** Returns the lexicon that this scores with. */
  public Lexicon lexicon() {
    return lexicon;
  }

  /** Scores one text. One of millions of characters is read in pieces, which take little heap. */
  public Sentiment score(String text) {
    Buffers buffers = take(forScores);
    Tokens tokens = buffers.tokens;
    String first = text.length() > Pieces.LONGEST_WHOLE ? Pieces.at(text, 0) : text;
    read(first, tokens);
    buffers.finder.find(tokens.ids(), 0, tokens.size());
    for (int done = first.length(); done < text.length(); ) {
      String piece = Pieces.at(text, done);
      read(piece, tokens);
      buffers.finder.findMore(tokens.ids(), 0, tokens.size());
      done += piece.length();
    }
    Sentiment sentiment = sentiment(buffers.finder, weights.total(buffers.finder));
    forScores.giveBack(buffers, text);
    return sentiment;
  }

  /** Scores many texts on every core. The results are in the order of the texts. */
  public List<Sentiment> scoreAll(List<String> texts) {
    return scoreAll(texts, Workers.defaultThreads());
  }

  /** Scores many texts on so many threads, the caller's included. */
  public List<Sentiment> scoreAll(List<String> texts, int threads) {
    String[] all = texts.toArray(new String[0]);
    Sentiment[] results = new Sentiment[all.length];
    try (Workers workers = new Workers(threads)) {
      workers.forEach(
          (all.length + TEXTS_PER_TASK - 1) / TEXTS_PER_TASK,
          (worker, task) -> {
            int end = Math.min(all.length, (task + 1) * TEXTS_PER_TASK);
            for (int i = task * TEXTS_PER_TASK; i < end; i++) {
              results[i] = score(all[i]);
            }
          });
    }
    return List.of(results);
  }

  /** Scores each sentence of a text by itself. */
  public List<Sentence> scoreSentences(String text) {
    Buffers buffers = take(forExplanations);
    Tokens tokens = buffers.tokens;
    read(text, tokens);
    List<Sentence> sentences = new ArrayList<>();
    int end = 0;
    for (int from = 0; from < tokens.size(); ) {
      int to = Sentences.end(text, tokens, from);
      int start = Sentences.startOffset(text, tokens, from, end);
      end = Sentences.endOffset(text, tokens, to - 1);
      sentences.add(new Sentence(start, end, score(buffers, from, to)));
      from = to;
    }
    forExplanations.giveBack(buffers, text);
    return List.copyOf(sentences);
  }

  /** Scores one text, and tells where each part of the score came from. */
  public Explanation explain(String text) {
    Buffers buffers = take(forExplanations);
    read(text, buffers.tokens);
    TermFinder found = buffers.finder;
    found.find(buffers.tokens.ids(), 0, buffers.tokens.size());
    Weights.Total total = weights.total(found);
    Explanation explanation =
        new Explanation(sentiment(found, total), Matches.of(lexicon, found, total, buffers.tokens));
    forExplanations.giveBack(buffers, text);
    return explanation;
  }

  private void read(String text, Tokens tokens) {
    tokenizer.lookUp(text, vocabulary, tokens);
    names.apply(tokens);
  }

  private Sentiment score(Buffers buffers, int from, int to) {
    buffers.finder.find(buffers.tokens.ids(), from, to);
    return sentiment(buffers.finder, weights.total(buffers.finder));
  }

  private Sentiment sentiment(TermFinder found, Weights.Total total) {
    if (found.opinions().size() + found.cueCount() == 0) {
      return NO_EVIDENCE;
    }
    double value = total.value();
    Label polar = value > 0 ? Label.POSITIVE : Label.NEGATIVE;
    boolean neutral = Math.abs(value) <= lexicon.formula().neutralBand();
    return new Sentiment(value, neutral ? Label.NEUTRAL : polar, found.coverage());
  }

  private Buffers take(Pool<Buffers> pool) {
    Buffers idle = pool.take();
    return idle != null
        ? idle
        : new Buffers(
            pool == forScores ? Tokens.withoutOffsets() : new Tokens(), weights.newFinder());
  }

  private record Buffers(Tokens tokens, TermFinder finder) {}
}
