package dev.lexicon.core.internal.reviews;

/** A review as it was read. Its text may be blank. */
public record RawReview(String text, Rating rating) implements UnparsedReview {
  @Override
  public RawReview parse() {
    return this;
  }

  @Override
  public int length() {
    return text.length();
  }
}
