/** Word vectors, and seed polarity and centrality over them. */
@SuppressWarnings("module") // The sibling is built later.
module dev.lexicon.embeddings {
  requires transitive dev.lexicon.core;
  requires com.fasterxml.jackson.core;
  requires it.unimi.dsi.fastutil.core;
  requires org.apache.commons.text;
  requires static jdk.management;

  exports dev.lexicon.embeddings;
  exports dev.lexicon.embeddings.internal.table to
      dev.lexicon.adapt;
}
