package dev.lexicon.adapt.internal.induction;

import dev.lexicon.adapt.internal.induction.VectorPolarity.Word;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.term.Clauses;
import dev.lexicon.core.internal.term.Marks;
import dev.lexicon.core.internal.text.Vocabulary;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Moves each word towards the clearly polar words that "and" joins it to. Vectors leave a mild word
 * such as "accurate" near zero, but people write "fast and accurate", not "slow and accurate".
 */
final class Conjunctions {
  private static final Map<String, String> AND =
      Map.of("en", "and", "es", "y", "fr", "et", "de", "und", "it", "e", "pt", "e", "nl", "en");

  // Sizes are counted in typical polarities.
  private static final double MIN_PARTNER = 1;
  private static final double MAX_PARTNER = 4;
  private static final double MAX_MOVE = 1.5;

  /** Partners that all agree, and add up to this, move a word by half the most. */
  private static final double HALF_MOVE = 5;

  /** Sums are kept as whole multiples of this, so that their order changes no bit. */
  private static final double UNIT = 0x1p-10;

  private final Vocabulary vocabulary;
  private final Clauses clauses;
  private final int and;
  private final double typical;
  private final int[] strengths;
  private final AtomicLongArray sums;
  private final AtomicLongArray sizes;

  private Conjunctions(VectorPolarity vectors, Corpus corpus, int and) {
    this.and = and;
    vocabulary = Internals.encoded(corpus).vocabulary();
    clauses = new Clauses(corpus.rules(), vocabulary);
    typical = vectors.typicalSize(Word::polarity);
    strengths = new int[vocabulary.size()];
    sums = new AtomicLongArray(strengths.length);
    sizes = new AtomicLongArray(strengths.length);
    for (Word word : vectors.words()) {
      double size = Math.min(MAX_PARTNER, Math.abs(word.polarity()) / typical);
      if (size > MIN_PARTNER) {
        strengths[vocabulary.id(word.term())] = (int) Math.copySign(size / UNIT, word.polarity());
      }
    }
  }

  /** Returns the polarities moved; as they are, where the language's "and" is not known. */
  static VectorPolarity refine(VectorPolarity vectors, Corpus corpus, Workers workers) {
    EncodedCorpus encoded = Internals.encoded(corpus);
    String word = AND.get(corpus.rules().language().getLanguage());
    int and = word == null ? Vocabulary.UNKNOWN : encoded.vocabulary().id(word);
    if (and == Vocabulary.UNKNOWN || vectors.words().isEmpty()) {
      return vectors;
    }
    Conjunctions joined = new Conjunctions(vectors, corpus, and);
    workers.forEach(encoded.blockCount(), (worker, index) -> joined.count(encoded.block(index)));
    return new VectorPolarity(vectors.words().stream().map(joined::moved).toList());
  }

  private void count(Block block) {
    int[] tokens = block.tokens();
    byte[] marks = new byte[tokens.length];
    for (int review = 0; review < block.size(); review++) {
      if (block.duplicate(review)) {
        continue;
      }
      int start = block.start(review);
      int end = block.end(review);
      clauses.mark(tokens, start, end, marks);
      for (int i = start + 1; i < end - 1; i++) {
        if (tokens[i] == and
            && ((marks[i - 1 - start] | marks[i + 1 - start]) & Marks.NEGATED) == 0) {
          join(tokens[i - 1], tokens[i + 1]);
          join(tokens[i + 1], tokens[i - 1]);
        }
      }
    }
  }

  private void join(int word, int partner) {
    if (strengths[partner] != 0) {
      sums.addAndGet(word, strengths[partner]);
      sizes.addAndGet(word, Math.abs(strengths[partner]));
    }
  }

  private Word moved(Word word) {
    int id = vocabulary.id(word.term());
    double agreement = UNIT * sums.get(id) / (UNIT * sizes.get(id) + HALF_MOVE);
    return new Word(word.term(), word.polarity() + MAX_MOVE * typical * agreement, word.reviews());
  }
}
