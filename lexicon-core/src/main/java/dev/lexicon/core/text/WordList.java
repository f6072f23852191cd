package dev.lexicon.core.text;

import java.util.Locale;

/**
 * The per-language lists in {@link TextRules}. Each can be replaced, and an empty one turns its
 * rule off.
 */
public enum WordList {
  /** Words that negate the few words after them, within their clause. */
  NEGATORS(1, 1),
  /**
   * Negators that, with only stop words after them, negate the words before: "gefällt mir nicht".
   */
  TRAILING_NEGATORS(1, 1),
  /**
   * Wordings in which a negator does not negate. Each is the negator and the next word ("not
   * only"), optionally followed by a word that must come later in the clause ("can't recommend
   * enough").
   */
  NEGATION_IDIOMS(2, 3),
  /** Words that begin a new clause, and so end a negation. */
  CLAUSE_WORDS(1, 1),
  /** Words such as "but", which begin a new clause and weaken the one before. */
  CONTRAST_WORDS(1, 1),
  /** Function words. */
  STOP_WORDS(1, 1),
  /**
   * What keeps text in another language from being scored. {@code *} leaves that to the library's
   * detector. Any other items are words: a text with more of them than stop words is not scored.
   */
  FOREIGN_WORDS(1, 1),
  /** Variant spellings, each written {@code dont=don't}; a variant has up to 12 letters, a to z. */
  SPELLINGS(1, 1),
  /** Shortened words such as {@code l'}, which are cut from the word after them. */
  ELISIONS(1, 1),

  /** What multiplies the opinion right after it: {@code very=1.3}, {@code a bit=0.7}. */
  MODIFIERS(1, 4),
  /**
   * What multiplies the opinions in the rest of its clause: {@code although=0.3}. A negative factor
   * makes each a complaint, as after "I wish". {@code ?} stands for an unanswered question.
   */
  CLAUSE_MODIFIERS(1, 4),
  /** What negates only the next word that is no stop word: "zero", "non", "far from". */
  NEAR_NEGATORS(1, 4),
  /** Words that negate a complaint right before them: "pain-free". */
  SUFFIX_NEGATORS(1, 1),
  /**
   * A negator, and a word at which its negation ends: "never … so good", "no wifi … awful hotel",
   * "terrible free breakfast".
   */
  NEGATION_ENDS(2, 2),
  /**
   * Words that carry a negation on to a like opinion: "not clean or nice". If there are any, a
   * negation is otherwise used up by its first opinion.
   */
  NEGATION_LINKS(1, 1),
  /**
   * A negator and a word that make it mean "only", if the word comes within five tokens and no
   * other negator is between them: the "ne … que" of French.
   */
  RESTRICTIONS(2, 2),
  /** Words such as "too", whose opinion counts only before another word, which it replaces. */
  EXCESS_WORDS(1, 1),
  /** Replies that affirm or negate the question before them: {@code yes=1}, {@code no=-1}. */
  ANSWERS(1, 4),
  /** Words such as "now", which weaken the opinion before them if the next is its opposite. */
  TURNS(1, 4),
  /** Phrases whose words are no opinions there: "happy hour". */
  NEUTRAL_PHRASES(2, 6),

  /**
   * Names, places and groups of several words: "New York", "same sex". Their words are no terms
   * there, and count as one against the reach of a negation.
   */
  NAME_PHRASES(2, 6),
  /**
   * Words that are names wherever they have a capital: "Joy". {@code *} stands for any word that
   * has one inside a sentence and is no opinion, if the lexicon damps its cues.
   */
  NAMES(1, 1),
  /**
   * Words that are names if they have a capital and stand beside a title, a lead or a verb of the
   * next three lists: "from Nice", "Hope was". In Chinese, the characters of given names.
   */
  POSSIBLE_NAMES(1, 1),
  /** Words after which any capitalised word is a name: "Mrs". In Chinese, the surnames. */
  NAME_TITLES(1, 1),
  /** Words after which a capitalised word that is no opinion is a name: "from", "waiter". */
  NAME_LEADS(1, 1),
  /** Words that follow a name at the start of a sentence: "was", "helped". */
  NAME_VERBS(1, 1),

  /** Endings that rejoin the word before, if that gives one of the spellings: "do n't". */
  SPLIT_ENDINGS(1, 1),
  /** Letters that after a backslash stand for a line break, as in {@code \n}. */
  ESCAPED_BREAKS(1, 1),
  /** Names that between colons stand for an emoji: {@code rage=😡}. */
  SHORT_CODES(1, 6),
  /** Glyphs that in a row draw a rating, with what each counts: {@code ★=1}, {@code ☆=0}. */
  STARS(1, 1),
  /** Signs after which a word is cut at its capitals, or else into known words: {@code #LoveIt}. */
  TAG_MARKS(1, 1),
  /** Signs that are no emoji, but make another of one that they are joined to: the ↔ of 🙂‍↔️. */
  JOINED_SIGNS(1, 1),
  /**
   * Endings of web addresses, beyond the commonest. If there are none, only plain addresses and
   * long numbers are masked: no order ids, and nothing that is written with gaps.
   */
  DOMAINS(1, 1),
  /** Signs that begin a quoted line of an e-mail. */
  QUOTE_MARKS(1, 1),
  /**
   * What ends the line above an earlier message ("original message", "wrote"), or names its first
   * two header fields ("from sent").
   */
  REPLY_HEADERS(1, 4),
  /** What stands alone on the line above a signature: "kind regards". */
  SIGN_OFFS(1, 4),
  /** What marks a later paragraph of an e-mail as its footer: "confidentiality notice". */
  DISCLAIMERS(1, 6),

  /** Names, places and words for groups of people. Learners keep them out of every term. */
  GROUP_WORDS(1, 1),
  /** In a language that gives every noun a capital, the words that show a noun to be no name. */
  ARTICLES(1, 1),
  /** Default positive seeds for learning without ratings. */
  POSITIVE_SEEDS(1, 1),
  /** Default negative seeds for learning without ratings. */
  NEGATIVE_SEEDS(1, 1);

  final int minWords;
  final int maxWords;

  WordList(int minWords, int maxWords) {
    this.minWords = minWords;
    this.maxWords = maxWords;
  }

  /** Returns the list's name in a lexicon file, such as {@code stop-words}. */
  public String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns whether scores depend on this list, in which case a lexicon's file holds it. */
  public boolean affectsScores() {
    return compareTo(GROUP_WORDS) < 0;
  }

  /** Returns whether a lexicon's file may lack this list, which is then empty. */
  public boolean isOptional() {
    return compareTo(ELISIONS) > 0;
  }

  /** Returns whether each item is followed by {@code =} and a number. */
  public boolean hasFactors() {
    return this == MODIFIERS || this == CLAUSE_MODIFIERS || this == ANSWERS || this == STARS;
  }
}
