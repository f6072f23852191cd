/** Judging any lexicon, summaries of reviews, and the HTML pages. */
module dev.lexicon.eval {
  requires transitive dev.lexicon.core;
  requires com.j2html;
  requires it.unimi.dsi.fastutil.core;
  requires java.xml;

  exports dev.lexicon.eval;
  exports dev.lexicon.eval.insight;
  exports dev.lexicon.eval.outcome;
  exports dev.lexicon.eval.report;
}
