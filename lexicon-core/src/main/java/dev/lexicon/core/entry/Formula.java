package dev.lexicon.core.entry;

import dev.lexicon.core.internal.Checks;
import java.io.Serializable;

/**
 * How a lexicon's polarities become a score. With {@code n} distinct terms found in a text,
 *
 * <pre>score = tanh(sum of their weights / sqrt(n + 10) / 2)</pre>
 *
 * <p>A term in the clause before "but" has half its weight. For a fitted lexicon, {@code (1 +
 * score) / 2} estimates the chance that the text is positive, both classes being equally likely.
 *
 * @param kind how a polarity becomes a weight, and whether a phrase replaces its words
 * @param scale the factor in that mapping
 * @param negation multiplies the weight of a negated term that has no entry of its own
 * @param neutralBand a score no further than this from 0 is labelled neutral
 */
public record Formula(Kind kind, double scale, double negation, double neutralBand)
    implements Serializable {

  /** The two ways in which a lexicon's values can be meant. */
  public enum Kind {
    /** Each value stands alone: weight = scale × polarity, and the longest phrase wins. */
    LISTED,
    /**
     * Values were fitted together: weight = scale × atanh(polarity), and a phrase adds to its words
     * unless it is pinned.
     */
    FITTED
  }

  /** Keeps a polarity of ±1 from becoming an infinite weight. */
  private static final double LIMIT = 0.999;

  /** Checks the values and rounds them to four decimals, as the file has them. */
  public Formula {
    scale = Entry.rounded(Checks.between("scale", scale, 0.0001, 1000));
    negation = Entry.rounded(Checks.between("negation", negation, -1, 1));
    neutralBand = Entry.rounded(Checks.between("neutralBand", neutralBand, 0, 1));
  }

  /** Returns the default for a plain list of terms. */
  public static Formula listed() {
    return new Formula(Kind.LISTED, 5, -0.5, 0.05);
  }

  /** Returns the default for a lexicon fitted to ratings. */
  public static Formula fitted() {
    return new Formula(Kind.FITTED, 5, -0.5, 0.1);
  }

  /** Returns this formula with another neutral band. */
  public Formula withNeutralBand(double band) {
    return new Formula(kind, scale, negation, band);
  }

  /** Returns the weight that a polarity stands for. */
  public double weight(double polarity) {
    if (kind == Kind.LISTED) {
      return scale * polarity;
    }
    double size = Math.min(LIMIT, Math.abs(polarity));
    return Math.copySign(scale * StrictMath.log((1 + size) / (1 - size)) / 2, polarity);
  }

  /** Returns the polarity that stands for a weight; the inverse of {@link #weight}. */
  public double polarity(double weight) {
    return kind == Kind.LISTED
        ? Math.max(-1, Math.min(1, weight / scale))
        : StrictMath.tanh(weight / scale);
  }

  /** Returns what each weight is multiplied by in a text with so many distinct terms. */
  public static double lengthFactor(int terms) {
    return 1 / Math.sqrt(terms + 10.0);
  }
}
