package dev.lexicon.core.internal.reviews;

/**
 * What a review's author thought.
 *
 * @param kind whether it is a number, a label or missing
 * @param value the number, or a label's sign
 * @param outOf the 5 of "4/5"; 0 if none was written
 */
public record Rating(Kind kind, double value, double outOf) {
  /** The ways to rate. */
  public enum Kind {
    NONE,
    NUMBER,
    LABEL
  }

  /** No rating. */
  public static final Rating NONE = new Rating(Kind.NONE, 0, 0);

  /** Returns a number on a scale that is stated elsewhere. */
  public static Rating number(double value) {
    return new Rating(Kind.NUMBER, value, 0);
  }

  /** Returns a label: +1 positive, -1 negative, 0 neutral. */
  public static Rating label(int sign) {
    return new Rating(Kind.LABEL, sign, 0);
  }

  public boolean isPresent() {
    return kind != Kind.NONE;
  }

  public boolean isNumber() {
    return kind == Kind.NUMBER;
  }

  public boolean isLabel() {
    return kind == Kind.LABEL;
  }
}
