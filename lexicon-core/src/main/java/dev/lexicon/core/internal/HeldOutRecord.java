package dev.lexicon.core.internal;

import static dev.lexicon.core.internal.ConfusionMatrix.NEGATIVE;
import static dev.lexicon.core.internal.ConfusionMatrix.POSITIVE;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a learner records of its accuracy, by sign, on reviews that it had not yet learned from. */
public final class HeldOutRecord {
  /** Its key in a lexicon's provenance. */
  public static final String KEY = "held-out";

  private static final Pattern COUNTS =
      Pattern.compile(
          "(\\d{1,15}) of (\\d{1,15}) positive and (\\d{1,15}) of (\\d{1,15}) negative");

  private HeldOutRecord() {}

  /** Returns the record; none unless both classes were judged. */
  public static Optional<String> describe(ConfusionMatrix signs) {
    if (signs.size(POSITIVE) == 0 || signs.size(NEGATIVE) == 0) {
      return Optional.empty();
    }
    return Optional.of(
        String.format(
            Locale.ROOT,
            "balanced accuracy %.3f: %d of %d positive and %d of %d negative reviews right",
            signs.balancedAccuracy(),
            signs.count(POSITIVE, POSITIVE),
            signs.size(POSITIVE),
            signs.count(NEGATIVE, NEGATIVE),
            signs.size(NEGATIVE)));
  }

  /** Returns the counts in a lexicon's provenance, if it has the record. */
  public static Optional<ConfusionMatrix> in(Map<String, String> provenance) {
    Matcher counts = COUNTS.matcher(provenance.getOrDefault(KEY, ""));
    if (!counts.find()) {
      return Optional.empty();
    }
    ConfusionMatrix signs = new ConfusionMatrix();
    for (int sign : new int[] {POSITIVE, NEGATIVE}) {
      long right = Long.parseLong(counts.group(sign == POSITIVE ? 1 : 3));
      long size = Long.parseLong(counts.group(sign == POSITIVE ? 2 : 4));
      if (right > size || size == 0) {
        return Optional.empty();
      }
      signs.add(sign, sign, right);
      signs.add(sign, -sign, size - right);
    }
    return Optional.of(signs);
  }
}
