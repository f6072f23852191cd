package dev.lexicon.core;

import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.Workers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Scores text with a lexicon, by its {@link Formula}, in time linear in the text's length. With
 * several lexicons, each text goes to that of its language. A text that is surely in another
 * language has {@link Label#NO_EVIDENCE}. Immutable and thread-safe: make one and share it.
 */
public final class Scorer {
  private static final int TEXTS_PER_TASK = 128;

  private final Router router;

  private Scorer(Router router) {
    this.router = router;
  }

  /** Returns a scorer for {@code lexicon}. */
  public static Scorer of(Lexicon lexicon) {
    return ofAll(List.of(lexicon));
  }

  /** As {@link #ofAll}. */
  public static Scorer of(Lexicon first, Lexicon... others) {
    List<Lexicon> all = new ArrayList<>(List.of(first));
    all.addAll(List.of(others));
    return ofAll(all);
  }

  /**
   * Returns a scorer for a lexicon a language. A text that shows no language, such as an emoji
   * alone, goes to the first.
   *
   * @throws IllegalArgumentException if there is none, or two have the same language
   */
  public static Scorer ofAll(Collection<Lexicon> lexicons) {
    return new Scorer(Router.among(List.copyOf(lexicons)));
  }

  /**
   * Returns a scorer for all the {@linkplain Lexicons#languages built-in lexicons}, English first.
   * Each is loaded when a text first needs it.
   */
  public static Scorer builtIn() {
    return new Scorer(Router.amongBuiltIn());
  }

  /** Returns the lexicon that this scores with; of several, the first. */
  public Lexicon lexicon() {
    return router.get(0).lexicon;
  }

  /** Returns all the lexicons, in the order given. */
  public List<Lexicon> lexicons() {
    return IntStream.range(0, router.size()).mapToObj(i -> router.get(i).lexicon).toList();
  }

  /** Returns the lexicon that scores a text; empty if the text is surely in another language. */
  public Optional<Lexicon> lexiconFor(String text) {
    LexiconScorer chosen = router.choose(text);
    return chosen.reads(text) ? Optional.of(chosen.lexicon) : Optional.empty();
  }

  /** Scores one text. One of millions of characters is read in pieces, which take little heap. */
  public Sentiment score(String text) {
    return router.score(text);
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

  /** Scores each sentence of a text by itself. One in another language goes to its own lexicon. */
  public List<Sentence> scoreSentences(String text) {
    return router.choose(text).scoreSentences(text, this::score);
  }

  /** Scores one text, and tells where each part of the score came from. */
  public Explanation explain(String text) {
    return router.choose(text).explain(text);
  }
}
