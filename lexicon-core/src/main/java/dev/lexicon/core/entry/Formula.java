package dev.lexicon.core.entry;

import dev.lexicon.core.internal.Checks;
import java.io.Serializable;

/**
 * How a lexicon's numbers become a score. With {@code n} distinct terms found in a text,
 *
 * <pre>
 * score = s × tanh((opinions' weights / sqrt(n + 10) + s × cues' weights / sqrt(n + cueLength)) / 2)
 * </pre>
 *
 * <p>The text's {@linkplain #subjectivity subjectivity} {@code s} is near 1 where it holds much
 * opinion, and small where it holds none. Without damping it is always 1.
 *
 * @param kind how a polarity becomes a weight
 * @param scale the factor in that mapping
 * @param negation multiplies a negated cue or complaint that has no entry of its own
 * @param neutralBand a score no further than this from 0 is labelled neutral
 * @param negatedPraise multiplies a negated positive opinion that has no entry of its own
 * @param cueLength the higher it is, the less cues count in a short text beside a long one
 * @param damping a text with no opinion has a subjectivity of 1 / (1 + damping)
 * @param relief how quickly opinions lift that damping
 */
public record Formula(
    Kind kind,
    double scale,
    double negation,
    double neutralBand,
    double negatedPraise,
    double cueLength,
    double damping,
    double relief)
    implements Serializable {

  /** The two ways in which a lexicon's values can be meant. */
  public enum Kind {
    /** Each value stands alone: weight = scale × polarity. */
    LISTED,
    /**
     * Values were fitted together: weight = scale × atanh(polarity), and every row that is not
     * pinned is a cue.
     */
    FITTED
  }

  /** Terms added to each text's own, so that one word does not make a certainty. */
  private static final double LENGTH = 10;

  /** Keeps a polarity of ±1 from becoming an infinite weight. */
  private static final double LIMIT = 0.999;

  /** Checks the values and rounds them to four decimals, as the file has them. */
  public Formula {
    scale = Entry.rounded(Checks.between("scale", scale, 0.0001, 1000));
    negation = Entry.rounded(Checks.between("negation", negation, -1, 1));
    neutralBand = Entry.rounded(Checks.between("neutralBand", neutralBand, 0, 1));
    negatedPraise = Entry.rounded(Checks.between("negatedPraise", negatedPraise, -1, 1));
    cueLength = Entry.rounded(Checks.between("cueLength", cueLength, 1, 10_000));
    damping = Entry.rounded(Checks.between("damping", damping, 0, 10_000));
    relief = Entry.rounded(Checks.between("relief", relief, 0, 100));
  }

  /** A formula that treats opinions as it does cues, and damps nothing. */
  public Formula(Kind kind, double scale, double negation, double neutralBand) {
    this(kind, scale, negation, neutralBand, negation, LENGTH, 0, 0);
  }

  /** Returns the default for a plain list of terms. */
  public static Formula listed() {
    return new Formula(Kind.LISTED, 5, -0.5, 0.05);
  }

  /** Returns the default for a lexicon that is all cues. */
  public static Formula fitted() {
    return new Formula(Kind.FITTED, 5, -0.5, 0.1);
  }

  /** Returns this formula with another neutral band. */
  public Formula withNeutralBand(double band) {
    return new Formula(kind, scale, negation, band, negatedPraise, cueLength, damping, relief);
  }

  /** Returns this formula with another length added to a text's for its cues. */
  public Formula withCueLength(double length) {
    return new Formula(kind, scale, negation, neutralBand, negatedPraise, length, damping, relief);
  }

  /** Returns this formula with another damping of cues. */
  public Formula withDamping(double newDamping, double newRelief) {
    return new Formula(
        kind, scale, negation, neutralBand, negatedPraise, cueLength, newDamping, newRelief);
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

  /** Returns what multiplies an opinion of some polarity when it is negated by rule. */
  public double negation(double polarity) {
    return polarity > 0 ? negatedPraise : negation;
  }

  /**
   * Returns how surely a text holds an opinion: {@code 1 / (1 + damping × exp(-held))}, where
   * {@code held = relief × opinion + scale × subjectivity / sqrt(n + 10)}.
   *
   * @param opinion the sum of the sizes of its opinions' polarities, after all rules
   * @param ofCues the sum of its cues' subjectivities
   * @param terms its distinct terms of both kinds, {@code n}
   */
  public double subjectivity(double opinion, double ofCues, int terms) {
    double held = relief * opinion + scale * ofCues * lengthFactor(terms);
    return damping == 0 ? 1 : 1 / (1 + damping * StrictMath.exp(-held));
  }

  /** Returns what each cue's weight is multiplied by in a text with so many distinct terms. */
  public double cueFactor(int terms) {
    return 1 / Math.sqrt(terms + cueLength);
  }

  /** Returns what each opinion's weight is multiplied by in a text with so many distinct terms. */
  public static double lengthFactor(int terms) {
    return 1 / Math.sqrt(terms + LENGTH);
  }
}
