package dev.lexicon.adapt.internal.induction;

import dev.lexicon.adapt.internal.induction.VectorPolarity.PolarWord;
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
 * such as "accurate" near zero, but people write "fast and accurate", not "slow and accurate". On
 * development data it spares one wrong sign in ten.
 */
final class Conjunctions {
  private static final Map<String, String> AND =
      Map.of("en", "and", "es", "y", "fr", "et", "de", "und", "it", "e", "pt", "e", "nl", "en");

  private final Vocabulary vocabulary;
  private final Clauses clauses;
  private final int and;
  private final double typical;

  /** For each word, its sign if it is more polar than is typical, and otherwise 0. */
  private final byte[] signs;

  private final AtomicLongArray votes;
  private final AtomicLongArray partners;

  private Conjunctions(VectorPolarity vectors, Corpus corpus, int and) {
    this.and = and;
    vocabulary = Internals.encoded(corpus).vocabulary();
    clauses = new Clauses(corpus.rules(), vocabulary);
    typical = vectors.typicalSize();
    signs = new byte[vocabulary.size()];
    votes = new AtomicLongArray(signs.length);
    partners = new AtomicLongArray(signs.length);
    for (PolarWord word : vectors.words()) {
      if (Math.abs(word.polarity()) > typical) {
        signs[vocabulary.id(word.term())] = (byte) Math.signum(word.polarity());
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
      if (block.passedOver(review)) {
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
    if (signs[partner] != 0) {
      votes.addAndGet(word, signs[partner]);
      partners.incrementAndGet(word);
    }
  }

  private PolarWord moved(PolarWord word) {
    int id = vocabulary.id(word.term());
    double agreement = votes.get(id) / (partners.get(id) + 1.0);
    return new PolarWord(word.term(), word.polarity() + typical * agreement, word.reviews());
  }
}
