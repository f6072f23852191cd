package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.language.Language;
import dev.lexicon.core.internal.language.LanguageMix;
import dev.lexicon.core.internal.language.TellingWords;
import dev.lexicon.core.internal.reviews.Rating;
import dev.lexicon.core.internal.text.NameCounter;
import dev.lexicon.core.internal.text.Tokenizer;
import dev.lexicon.core.internal.text.Tokens;
import dev.lexicon.core.internal.text.Vocabulary;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import org.jspecify.annotations.Nullable;

/** Turns one worker's reviews into blocks, in ids of its own, so that it needs no lock. */
public final class BatchTokenizer {
  private final Tokenizer tokenizer;
  private final Vocabulary vocabulary;
  private final NameCounter names;
  private final Tokens buffer = Tokens.withoutOffsets();
  private final LongArrayList wordHashes = new LongArrayList();
  private final IntArrayList sharedIds =
      IntArrayList.of(Vocabulary.BOUNDARY, Vocabulary.UNKNOWN, Vocabulary.QUESTION);
  private final Block.Builder batch = new Block.Builder();
  private @Nullable TellingWords telling;

  public BatchTokenizer(Tokenizer tokenizer) {
    this.tokenizer = tokenizer;
    vocabulary = tokenizer.newVocabulary();
    names = new NameCounter(tokenizer, vocabulary);
  }

  /** Returns the words that this tokenizer's ids stand for. */
  public Vocabulary vocabulary() {
    return vocabulary;
  }

  /**
   * Adds a review to the current batch, and returns its number of tokens.
   *
   * @param languages counts the review, and tells whether it is foreign
   */
  public int add(String text, Rating rating, LanguageMix languages) {
    tokenizer.encode(text, vocabulary, buffer);
    names.add(buffer);
    while (wordHashes.size() < vocabulary.size()) {
      wordHashes.add(Fingerprints.ofWord(vocabulary.word(wordHashes.size())));
    }
    long fingerprint = Fingerprints.ofReview(buffer.ids(), buffer.size(), wordHashes.elements());
    if (telling == null) {
      telling = new TellingWords(languages.language(), vocabulary);
    }
    Language foreign = languages.add(text, telling.abound(buffer, 0, buffer.size()));
    batch.add(buffer.ids(), buffer.size(), rating, foreign, fingerprint);
    return buffer.size();
  }

  /** Ends the current batch, and returns it in this tokenizer's ids. */
  public Block take() {
    Block block = batch.take();
    names.takeInto(vocabulary, block.tokens(), id -> id);
    return block;
  }

  /**
   * Ends the current batch, and returns it in the ids of {@code shared}, which gains its new words.
   * They are in order of first occurrence here, and so they will be there, whichever worker had
   * which batch.
   */
  Block takeInto(Vocabulary shared) {
    while (sharedIds.size() < vocabulary.size()) {
      sharedIds.add(shared.add(vocabulary.word(sharedIds.size())));
    }
    Block block = batch.take().renumbered(sharedIds.elements());
    names.takeInto(shared, block.tokens(), sharedIds::getInt);
    return block;
  }
}
