package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.reviews.RawReview;
import dev.lexicon.core.internal.text.Tokenizer;
import dev.lexicon.core.internal.text.Tokens;
import dev.lexicon.core.internal.text.Vocabulary;
import java.util.Arrays;
import java.util.List;

/** One worker's tokens for its current batch, in ids of its own, so that it needs no lock. */
final class BatchTokenizer {

  final TextStore.Page page = new TextStore.Page();

  private final Tokenizer tokenizer;
  private final Vocabulary vocabulary;
  private final Tokens buffer = Tokens.withoutOffsets();
  private long[] wordHashes = new long[0];
  private int[] sharedIds = {Vocabulary.BOUNDARY, Vocabulary.UNKNOWN};
  private int knownWords = Vocabulary.FIRST_WORD;
  private int sharedWords = Vocabulary.FIRST_WORD;

  private int[] tokens = new int[0];
  private int[] starts = new int[1];
  private long[] fingerprints = new long[0];

  BatchTokenizer(Tokenizer tokenizer) {
    this.tokenizer = tokenizer;
    vocabulary = tokenizer.newVocabulary();
  }

  int vocabularySize() {
    return vocabulary.size();
  }

  void tokenize(List<RawReview> reviews) {
    page.clear();
    starts = new int[reviews.size() + 1];
    fingerprints = new long[reviews.size()];
    for (int review = 0; review < reviews.size(); review++) {
      String text = reviews.get(review).text();
      page.add(text);
      tokenizer.encode(text, vocabulary, buffer);
      learnNewWords();
      int start = starts[review];
      starts[review + 1] = start + buffer.size();
      if (tokens.length < start + buffer.size()) {
        tokens = Arrays.copyOf(tokens, start * 2 + buffer.size());
      }
      System.arraycopy(buffer.ids(), 0, tokens, start, buffer.size());
      fingerprints[review] = Fingerprints.ofReview(buffer.ids(), 0, buffer.size(), wordHashes);
    }
  }

  private void learnNewWords() {
    if (wordHashes.length < vocabulary.size()) {
      wordHashes = Arrays.copyOf(wordHashes, vocabulary.size() * 3 / 2);
      sharedIds = Arrays.copyOf(sharedIds, wordHashes.length);
    }
    for (; knownWords < vocabulary.size(); knownWords++) {
      wordHashes[knownWords] = Fingerprints.ofWord(vocabulary.word(knownWords));
    }
  }

  long fingerprint(int review) {
    return fingerprints[review];
  }

  int length(int review) {
    return starts[review + 1] - starts[review];
  }

  /**
   * Adds this batch's new words to the corpus's vocabulary. They are in order of first occurrence
   * here, and so they will be there, whichever worker had which batch.
   */
  void shareNewWords(Vocabulary shared) {
    for (; sharedWords < knownWords; sharedWords++) {
      sharedIds[sharedWords] = shared.add(vocabulary.word(sharedWords));
    }
  }

  /** Writes a review's tokens as the corpus's ids. */
  void copy(int review, int[] out, int at) {
    int start = starts[review];
    int length = length(review);
    for (int i = 0; i < length; i++) {
      out[at + i] = sharedIds[tokens[start + i]];
    }
  }
}
