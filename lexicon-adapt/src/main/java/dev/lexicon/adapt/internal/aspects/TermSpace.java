package dev.lexicon.adapt.internal.aspects;

import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.embeddings.WordVectors;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Places each term twice: by the company that it keeps, which is its words' vectors, and by what is
 * said of it, which is the vectors of the words that describe it.
 */
final class TermSpace {
  /** The length of the second half of a place, beside 1 for the first. */
  private static final double SAID = 0.8;

  /** With so many descriptions, the second half has half of its length. */
  private static final double FEW = 10;

  private final Descriptions descriptions;
  private final WordVectors vectors;
  private final Map<String, double[]> units = new HashMap<>();
  private final int[] stems;
  private final double[] weights;
  private final double[][] places;

  TermSpace(Reading reading, List<String> terms, Descriptions descriptions, WordVectors vectors) {
    this.descriptions = descriptions;
    this.vectors = vectors;
    stems = stems(terms);
    // A much judged term has more say in a group, but does not drown the others.
    weights =
        IntStream.range(0, terms.size())
            .mapToDouble(term -> Math.pow(1.0 + descriptions.count(term), 0.75))
            .toArray();
    int size = vectors.dimensions();
    double[][] company = new double[terms.size()][size];
    double[][] said = new double[terms.size()][size];
    double[] described = new double[terms.size()];
    for (int term = 0; term < terms.size(); term++) {
      int stem = stems[term];
      for (String word : Terms.words(terms.get(term))) {
        Vectors.add(
            company[stem],
            unit(word),
            reading.grammar.roles(reading.vocabulary.id(word)) == 0 ? 1 : 0);
      }
      for (Descriptions.Said some : descriptions.of(term)) {
        // "Great" is said of everything, and tells little.
        double weight = Math.sqrt(some.count / Math.sqrt(descriptions.uses(some.word)));
        Vectors.add(said[stem], unit(reading.vocabulary.word(some.word)), weight);
      }
      described[stem] += descriptions.count(term);
    }
    takeOutWhatAllShare(company);
    takeOutWhatAllShare(said);
    places = new double[terms.size()][];
    for (int term = 0; term < terms.size(); term++) {
      int stem = stems[term];
      double[] place = Arrays.copyOf(company[stem], 2 * size);
      for (int i = 0; i < size; i++) {
        place[size + i] = SAID * said[stem][i] * described[stem] / (described[stem] + FEW);
      }
      places[term] = Vectors.toUnit(place);
    }
  }

  private static int[] stems(List<String> terms) {
    Map<String, Integer> first = new HashMap<>();
    int[] stems = new int[terms.size()];
    for (int term = 0; term < stems.length; term++) {
      int own = term;
      // Most built-in languages make a plural so, and in the others it seldom joins two words.
      String stem = terms.get(term).replaceFirst("(?<=...)(es|e|s)$", "");
      stems[term] = first.computeIfAbsent(stem, same -> own);
    }
    return stems;
  }

  private void takeOutWhatAllShare(double[][] rows) {
    double[] sum = new double[vectors.dimensions()];
    double total = 0;
    for (int term = 0; term < rows.length; term++) {
      Vectors.toUnit(rows[term]);
      double weight =
          Math.sqrt(1.0 + descriptions.mentions(term)) * Vectors.dot(rows[term], rows[term]);
      Vectors.add(sum, rows[term], weight);
      total += weight;
    }
    for (double[] row : rows) {
      if (Vectors.dot(row, row) > 0) {
        Vectors.add(row, sum, -1 / total);
        Vectors.toUnit(row);
      }
    }
  }

  private double[] unit(String word) {
    return units.computeIfAbsent(
        word,
        same -> {
          double[] unit = new double[vectors.dimensions()];
          if (vectors.contains(word)) {
            float[] vector = vectors.vector(word);
            Arrays.setAll(unit, i -> vector[i]);
          }
          return Vectors.toUnit(unit);
        });
  }

  int size() {
    return places.length;
  }

  /** Returns a term's place: of length 1, or all zeros if nothing is known of it. */
  double[] place(int term) {
    return places[term];
  }

  /** Returns the first among a term and its singular or plural. */
  int stem(int term) {
    return stems[term];
  }

  /** Returns a term's say in a group. */
  double weight(int term) {
    return weights[term];
  }

  /** Returns whether a term is one of some others, or so similar to them. */
  boolean isClose(int term, int[] others, double least) {
    return Arrays.stream(others).anyMatch(other -> other == term)
        || Vectors.dot(places[term], centre(others)) >= least;
  }

  /** Returns the place of some terms together. */
  double[] centre(int[] terms) {
    double[] sum = new double[2 * vectors.dimensions()];
    for (int term : terms) {
      Vectors.add(sum, places[term], weights[term]);
    }
    return Vectors.toUnit(sum);
  }
}
