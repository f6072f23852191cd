/** Word vectors, and seed polarity and centrality over them. */
module dev.lexicon.embeddings {
  requires transitive dev.lexicon.core;
  requires it.unimi.dsi.fastutil.core;
  requires static jdk.management;

  exports dev.lexicon.embeddings;
}
