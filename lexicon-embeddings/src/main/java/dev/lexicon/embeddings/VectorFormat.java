package dev.lexicon.embeddings;

/** The formats in which {@link WordVectors} can be written. Each keeps every value exactly. */
public enum VectorFormat {
  /** word2vec's binary format: the smallest and fastest. */
  WORD2VEC_BINARY,
  /** word2vec's text format, which is also fastText's {@code .vec}. */
  WORD2VEC_TEXT,
  /** GloVe's text format, which has no header line. */
  GLOVE_TEXT
}
