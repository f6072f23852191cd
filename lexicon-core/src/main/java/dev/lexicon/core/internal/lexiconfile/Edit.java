package dev.lexicon.core.internal.lexiconfile;

/**
 * One thing that a person did to a file, in a form that can be looked for in another.
 *
 * @param subject the term, column or setting that a message may name; empty if there is none
 * @param value what else tells it from other edits
 */
public record Edit(Kind kind, String subject, String value) {
  /** The kinds, in the order in which a message lists them. */
  public enum Kind {
    CORRECTION("correction"),
    SETTING("changed setting"),
    COMMENT("comment"),
    COLUMN("own column"),
    CELL("note"),
    /** The file shows only that something was done: the subject says what. */
    UNTRACED("");

    final String noun;

    Kind(String noun) {
      this.noun = noun;
    }
  }
}
