package dev.lexicon.benchmarks.adaptation;

import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Scorer;

/** Prints the milliseconds from {@code Lexicons.english()} to a first score, in a new JVM. */
public final class FirstScore {
  private FirstScore() {}

  /** Takes no arguments. */
  public static void main(String[] args) {
    long start = System.nanoTime();
    double value = Scorer.of(Lexicons.english()).score("The soup wasn't bad at all.").value();
    long end = System.nanoTime();
    System.out.println((end - start) / 1e6 + " " + value);
  }
}
