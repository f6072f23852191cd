/** Learns a domain's lexicon from a corpus. */
@SuppressWarnings("module") // The sibling modules are not there yet when this one is compiled.
module dev.lexicon.adapt {
  requires transitive dev.lexicon.core;
  requires transitive dev.lexicon.embeddings;
  requires it.unimi.dsi.fastutil.core;

  exports dev.lexicon.adapt;
  exports dev.lexicon.adapt.internal.ratings to
      dev.lexicon.spark;
}
