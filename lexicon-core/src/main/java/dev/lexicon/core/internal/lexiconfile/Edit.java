package dev.lexicon.core.internal.lexiconfile;

/**
 * One thing that a person did to a file, in a form that can be looked for in another.
 *
 * @param subject the term, column or setting that a message may name; empty if there is none
 * @param value what else tells it from other edits
 */
public record Edit(Kind kind, String subject, String value) {
  static Edit untraced(String what) {
    return new Edit(Kind.UNTRACED, what, "");
  }

  /** The kinds, in the order in which a message lists them. */
  public enum Kind {
    CORRECTION("correction"),
    SETTING("changed setting"),
    COMMENT("comment"),
    COLUMN("own column"),
    CELL("note"),
    /** The file shows only that something was done: the subject says what, and how to keep it. */
    UNTRACED(""),
    /** Rows were deleted or given another term: the value says how many, at least. */
    MISSING_ROWS("");

    final String noun;

    Kind(String noun) {
      this.noun = noun;
    }
  }
}
