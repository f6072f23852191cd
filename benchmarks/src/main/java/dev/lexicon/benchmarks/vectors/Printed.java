package dev.lexicon.benchmarks.vectors;

/** Reads the figures that a child process prints as lines of a name and a number. */
final class Printed {
  private Printed() {}

  /** Returns the named figure, or NaN if there is none. */
  static double figure(String output, String name) {
    return output
        .lines()
        .filter(line -> line.startsWith(name + " "))
        .mapToDouble(line -> Double.parseDouble(line.substring(name.length())))
        .findFirst()
        .orElse(Double.NaN);
  }
}
