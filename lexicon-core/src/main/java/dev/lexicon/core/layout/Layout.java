package dev.lexicon.core.layout;

/**
 * The layout of a lexicon file that this library did not write. It is recognised from the content
 * unless the caller names it. Each layout's scale is mapped onto [-1, 1], and the rows of one term
 * are averaged.
 */
public enum Layout {
  /** The Harvard General Inquirer's spreadsheet: 1 for a Positiv sense, -1 for a Negativ one. */
  GENERAL_INQUIRER,

  /**
   * Hu and Liu's opinion lexicon, or any folder with a list of positive and a list of negative
   * terms. Named by the caller, it also reads one such list, whose file name gives the sign.
   */
  BING_LIU,

  /** SentiWordNet 3: the positive less the negative score, sense n weighted by 1/n. */
  SENTIWORDNET,

  /** SentiWords: {@code lemma#pos} and a value in [-1, 1]. */
  SENTIWORDS,

  /** QWN-PPV: 1 for a positive synset and -1 for a negative one, sense n weighted by 1/n. */
  QWN_PPV,

  /**
   * NRC-Canada's lexicons of PMI scores, mapped by tanh(score / 2). {@code _NEGFIRST} rows, or
   * failing those {@code _NEG} rows, become negated terms.
   */
  NRC,

  /** The NRC word-emotion lexicon, of which the positive and negative rows are read. */
  NRC_EMOTION,

  /** VADER: the mean rating, divided by 4. */
  VADER,

  /** AFINN: the rating, divided by 5. */
  AFINN,

  /** The MPQA subjectivity clues: strong clues count 1, weak ones 0.5. */
  MPQA,

  /**
   * Rows of a term and a number or label. Numbers beyond [-1, 1] are divided by the largest. Named
   * by the caller, it also reads a list with no negative number, taking 0 as neutral.
   */
  TERM_LIST
}
