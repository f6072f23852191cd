package dev.lexicon.examples;

/**
 * Model-written reviews of a lamp that tells ghost stories. A general lexicon reads them backwards:
 * "creepy" is praise, and "gentle" a complaint.
 */
final class HorrorReviews {
  static final String FILE = "src/test/resources/horror-reviews.csv";

  private HorrorReviews() {}
}
