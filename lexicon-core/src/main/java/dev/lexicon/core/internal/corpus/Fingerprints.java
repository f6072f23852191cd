package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.text.Vocabulary;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;

/** Hashes of reviews' words, and the set of those seen so far. */
public final class Fingerprints {
  /** The fingerprint of no words. */
  static final long EMPTY = 0x2545F4914F6CDD1DL;

  /** What a fingerprint costs in the set just after that has doubled. */
  static final int MAX_BYTES_EACH = 22;

  private static final long ODD = 0x9E3779B97F4A7C15L;

  // Many small sets, so that growing never needs a second copy of them all.
  private final LongOpenHashSet[] seen = new LongOpenHashSet[256];
  private long size;

  /** Returns the hash of one word. */
  static long ofWord(String word) {
    long hash = EMPTY;
    for (int i = 0; i < word.length(); i++) {
      hash = extend(hash, word.charAt(i));
    }
    return finish(hash);
  }

  /** Returns the fingerprint of a review's tokens, given each id's {@link #ofWord}. */
  static long ofReview(int[] ids, int length, long[] wordHashes) {
    long hash = EMPTY;
    for (int i = 0; i < length; i++) {
      long extended = extend(hash, wordHashes[ids[i]]);
      hash = ids[i] < Vocabulary.FIRST_WORD ? hash : extended;
    }
    return finish(hash);
  }

  static long extend(long hash, long part) {
    return (Long.rotateLeft(hash, 29) ^ part) * ODD;
  }

  static long finish(long hash) {
    return HashCommon.murmurHash3(hash);
  }

  /** Returns false for a duplicate. A rated review only duplicates another rated one. */
  public boolean add(long fingerprint, boolean rated) {
    int part = (int) (fingerprint >>> 56);
    if (seen[part] == null) {
      seen[part] = new LongOpenHashSet();
    }
    LongOpenHashSet set = seen[part];
    long asRated = fingerprint | 1;
    boolean added = rated ? set.add(asRated) : !set.contains(asRated) && set.add(asRated - 1);
    size += added ? 1 : 0;
    return added;
  }

  long size() {
    return size;
  }
}
