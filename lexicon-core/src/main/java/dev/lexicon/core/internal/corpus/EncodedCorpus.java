package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.text.Vocabulary;
import java.nio.file.Path;

/**
 * A corpus as learners see it. Thread-safe. Ids and block cuts depend on the reviews alone: not on
 * the file's format, the thread count or what is on disk.
 */
public interface EncodedCorpus {
  /** Returns the words, which must not be added to. A word's count may be 0. */
  Vocabulary vocabulary();

  /** Returns how often an id occurs, in duplicates too. */
  long count(int id);

  /** Returns how many reviews that are not duplicates hold an id, at most the largest int. */
  int reviewsWith(int id);

  /** Returns the number of blocks. */
  int blockCount();

  /** Returns a block, which costs nothing if it is in memory. Hold few at a time. */
  Block block(int index);

  /** Returns the number of tokens that are words: neither clause ends nor unknown. */
  long tokenCount();

  /**
   * Throws if many reviews are foreign. It is for jobs that count every review, and pass over none.
   */
  void requireUnmixed();

  /** Returns the folder that the user chose for temporary files, or the system's. */
  Path temporaryFolder();

  /** Returns a store for one job, with that folder and a budget as large as the corpus's own. */
  SpillStore newStore();
}
