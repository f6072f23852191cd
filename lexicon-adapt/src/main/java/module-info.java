/** Learns a domain's lexicon from a corpus. */
module dev.lexicon.adapt {
  requires transitive dev.lexicon.core;
  requires transitive dev.lexicon.embeddings;
  requires ejml.core;
  requires ejml.fdense;
  requires it.unimi.dsi.fastutil.core;

  exports dev.lexicon.adapt;
  exports dev.lexicon.adapt.internal.ratings to
      dev.lexicon.spark;
}
