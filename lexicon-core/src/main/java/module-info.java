/** Text, corpora, lexicons and scoring. */
@SuppressWarnings("module") // The sibling modules are not there yet when this one is compiled.
module dev.lexicon.core {
  requires static transitive org.jspecify;
  requires static com.ibm.icu;
  requires static org.apache.opennlp.tools;
  requires static org.dhatim.fastexcel.reader;
  requires com.fasterxml.jackson.core;
  requires de.siegmar.fastcsv;
  requires it.unimi.dsi.fastutil.core;
  requires org.slf4j;

  uses org.slf4j.spi.SLF4JServiceProvider;

  exports dev.lexicon.core;
  exports dev.lexicon.core.aspect;
  exports dev.lexicon.core.corpus;
  exports dev.lexicon.core.entry;
  exports dev.lexicon.core.io;
  exports dev.lexicon.core.job;
  exports dev.lexicon.core.layout;
  exports dev.lexicon.core.rows;
  exports dev.lexicon.core.text;
  exports dev.lexicon.core.tools;
  exports dev.lexicon.core.internal to
      dev.lexicon.adapt,
      dev.lexicon.embeddings,
      dev.lexicon.eval,
      dev.lexicon.spark;
  exports dev.lexicon.core.internal.access to
      dev.lexicon.adapt,
      dev.lexicon.embeddings,
      dev.lexicon.eval;
  exports dev.lexicon.core.internal.aspect to
      dev.lexicon.adapt;
  exports dev.lexicon.core.internal.corpus to
      dev.lexicon.adapt,
      dev.lexicon.embeddings,
      dev.lexicon.eval,
      dev.lexicon.spark;
  exports dev.lexicon.core.internal.files to
      dev.lexicon.embeddings,
      dev.lexicon.eval;
  exports dev.lexicon.core.internal.fit to
      dev.lexicon.adapt,
      dev.lexicon.eval,
      dev.lexicon.spark;
  exports dev.lexicon.core.internal.job to
      dev.lexicon.adapt,
      dev.lexicon.embeddings,
      dev.lexicon.eval;
  exports dev.lexicon.core.internal.language to
      dev.lexicon.adapt,
      dev.lexicon.embeddings,
      dev.lexicon.spark;
  exports dev.lexicon.core.internal.lists to
      dev.lexicon.adapt;
  exports dev.lexicon.core.internal.prior to
      dev.lexicon.adapt;
  exports dev.lexicon.core.internal.reviews to
      dev.lexicon.spark;
  exports dev.lexicon.core.internal.rules to
      dev.lexicon.eval,
      dev.lexicon.spark;
  exports dev.lexicon.core.internal.tagging to
      dev.lexicon.eval;
  exports dev.lexicon.core.internal.term to
      dev.lexicon.adapt,
      dev.lexicon.embeddings;
  exports dev.lexicon.core.internal.text to
      dev.lexicon.adapt,
      dev.lexicon.embeddings,
      dev.lexicon.eval,
      dev.lexicon.spark;
}
