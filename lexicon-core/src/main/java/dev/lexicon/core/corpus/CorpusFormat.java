package dev.lexicon.core.corpus;

/** The layouts of review files. All but {@link #XLSX} may be gzipped, or alone in a zip archive. */
public enum CorpusFormat {
  /** Objects, one a line or one after another, or in one array. */
  JSON,
  /** Rows under a header, separated by tabs, commas, semicolons or bars. */
  TABLE,
  /** A sheet of an Excel workbook. Needs {@code org.dhatim:fastexcel-reader}. */
  XLSX,
  /** Lines such as {@code __label__positive Lovely soup}. */
  FASTTEXT,
  /** Blocks of {@code review/score:} and {@code review/text:} lines, as SNAP publishes them. */
  SNAP,
  /** The {@code <review>} blocks of the Multi-Domain Sentiment Dataset. */
  MDSD,
  /** Plain text without ratings, a document a line. */
  LINES
}
