package dev.lexicon.benchmarks.adaptation;

import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Scorer;

/** Prints the time from {@code Lexicons.english()} to a first score, in a new JVM. */
final class FirstScore {
  private FirstScore() {}

  public static void main(String[] args) {
    // No Clock: its lambda would start the JVM's machinery for them before the timing does.
    long start = System.nanoTime();
    double value = Scorer.of(Lexicons.english()).score("The soup wasn't bad at all.").value();
    long end = System.nanoTime();
    System.out.println("seconds " + (end - start) / 1e9 + "\nvalue " + value);
  }
}
