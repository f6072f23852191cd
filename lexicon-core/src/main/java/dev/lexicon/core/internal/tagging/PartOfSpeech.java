package dev.lexicon.core.internal.tagging;

/** The Universal Dependencies tags that matter here. */
public enum PartOfSpeech {
  ADJECTIVE,
  ADVERB,
  VERB,
  /** "Is", "has" or "would" as a helper or a copula. */
  AUXILIARY,
  /** Proper nouns too. */
  NOUN,
  OTHER;

  static PartOfSpeech of(String universalTag) {
    int plus = universalTag.indexOf('+'); // A contraction: "isn't" is AUX+PART.
    return switch (plus < 0 ? universalTag : universalTag.substring(0, plus)) {
      case "ADJ" -> ADJECTIVE;
      case "ADV" -> ADVERB;
      case "VERB" -> VERB;
      case "AUX" -> AUXILIARY;
      case "NOUN", "PROPN" -> NOUN;
      default -> OTHER;
    };
  }

  /** Returns whether it is an adjective, an adverb, a main verb or a noun. */
  public boolean isContent() {
    return this != AUXILIARY && this != OTHER;
  }
}
