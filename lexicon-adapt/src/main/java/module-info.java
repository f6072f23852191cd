/** Learns a domain's lexicon from a corpus. */
@SuppressWarnings("module") // The sibling modules are not there yet when this one is compiled.
module dev.lexicon.adapt {
  requires transitive dev.lexicon.core;
  requires transitive dev.lexicon.embeddings;
  requires it.unimi.dsi.fastutil.core;

  // Not optional, but Gradle leaves jars with no module name on the class path. On the module path
  // they are resolved along with fastutil, as all automatic modules are.
  requires static ejml.core;
  requires static ejml.fdense;

  exports dev.lexicon.adapt;
  exports dev.lexicon.adapt.internal.ratings to
      dev.lexicon.spark;
}
