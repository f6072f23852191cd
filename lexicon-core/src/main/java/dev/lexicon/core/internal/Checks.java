package dev.lexicon.core.internal;

import java.util.concurrent.CancellationException;

/** Argument checks whose messages name the setting and quote the bad value. */
public final class Checks {
  private Checks() {}

  /** Returns {@code value} if it is at least {@code min}. */
  public static int atLeast(String setting, int value, int min) {
    return (int) atLeast(setting, (long) value, min);
  }

  /** Returns {@code value} if it is at least {@code min}. */
  public static long atLeast(String setting, long value, long min) {
    if (value < min) {
      throw new IllegalArgumentException(setting + " must be at least " + min + ", not " + value);
    }
    return value;
  }

  /** Returns {@code value} if it is finite and above zero. */
  public static double positive(String setting, double value) {
    if (!(value > 0 && Double.isFinite(value))) {
      throw new IllegalArgumentException(setting + " must be above 0, not " + value);
    }
    return value;
  }

  /** Returns {@code value} if it is from {@code min} to {@code max}. */
  public static int fromTo(String setting, int value, int min, int max) {
    if (value < min || value > max) {
      throw new IllegalArgumentException(
          setting + " must be from " + min + " to " + max + ", not " + value);
    }
    return value;
  }

  /** Returns {@code value} if it lies in {@code [min, max]}. */
  public static double between(String setting, double value, double min, double max) {
    if (!(value >= min && value <= max)) {
      throw new IllegalArgumentException(
          setting + " must be between " + min + " and " + max + ", not " + value);
    }
    return value;
  }

  /** Returns {@code value} if it is not blank. */
  public static String notBlank(String setting, String value) {
    if (value.isBlank()) {
      throw new IllegalArgumentException(setting + " must not be blank");
    }
    return value;
  }

  /** Ends the job if this thread was interrupted, and keeps the flag. */
  public static void notInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("interrupted");
    }
  }
}
