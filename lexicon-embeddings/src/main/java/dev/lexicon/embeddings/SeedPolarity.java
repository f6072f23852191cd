package dev.lexicon.embeddings;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.term.TermPolicy;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import dev.lexicon.embeddings.internal.table.VectorTable;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Gives every word a polarity from its vector: its mean cosine with the positive seeds, less its
 * mean cosine with the negative ones, limited to [-1, 1] (García-Pablos, Cuadros and Rigau).
 * Immutable and thread-safe.
 *
 * <p>With several seeds on a side, each entry also gets a {@linkplain Entry#spread spread}: the
 * standard deviation of its polarity when each side's seeds are resampled with replacement.
 */
public final class SeedPolarity {
  private final List<String> positive;
  private final List<String> negative;

  private SeedPolarity(Builder builder) {
    positive = builder.positive;
    negative = builder.negative;
  }

  /** Returns a builder. A side that is not set takes the default seeds of the vectors' language. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns a lexicon with the vectors' text rules. Words for groups of people ({@link
   * WordList#GROUP_WORDS}), punctuation and personal details get no entry.
   *
   * @throws IllegalArgumentException if a seed has no vector; the message lists near spellings
   */
  public Lexicon induce(WordVectors vectors) {
    int[] given = rows(vectors, positive, "positive");
    int[] givenAgainst = rows(vectors, negative, "negative");
    int[] good =
        given.length > 0
            ? given
            : defaultRows(vectors, WordList.POSITIVE_SEEDS, "positive", givenAgainst);
    int[] bad =
        givenAgainst.length > 0
            ? givenAgainst
            : defaultRows(vectors, WordList.NEGATIVE_SEEDS, "negative", good);
    for (int row : good) {
      if (contains(bad, row)) {
        throw onBothSides(vectors.words().get(row));
      }
    }
    Side towards = new Side(vectors.table(), good);
    Side away = new Side(vectors.table(), bad);
    Lexicon.Builder lexicon = Lexicon.builder().rules(vectors.rules());
    terms(vectors)
        .forEach(
            (term, row) -> {
              Entry entry =
                  Entry.of(term, Math.max(-1, Math.min(1, towards.mean(row) - away.mean(row))));
              boolean several = good.length + bad.length > 2;
              lexicon.put(
                  several
                      ? entry.withSpread(
                          Math.sqrt(towards.varianceOfMean(row) + away.varianceOfMean(row)))
                      : entry);
            });
    lexicon.provenance("method", "seed polarity");
    lexicon.provenance("positive-seeds", names(vectors, good));
    lexicon.provenance("negative-seeds", names(vectors, bad));
    vectors.provenance().forEach((key, value) -> lexicon.provenance("vectors." + key, value));
    return lexicon.build();
  }

  private static int[] rows(WordVectors vectors, List<String> seeds, String side) {
    return seeds.stream()
        .mapToInt(seed -> vectors.row(seed, "The " + side + " seed"))
        .distinct()
        .toArray();
  }

  private static int[] defaultRows(WordVectors vectors, WordList list, String side, int[] taken) {
    Set<String> seeds = vectors.rules().words(list);
    int[] rows =
        seeds.stream()
            .mapToInt(vectors::find)
            .filter(row -> row >= 0 && !contains(taken, row))
            .toArray();
    if (rows.length == 0) {
      throw new IllegalArgumentException(
          "None of the default "
              + side
              + " seeds "
              + seeds
              + " of the language \""
              + vectors.rules().language().toLanguageTag()
              + "\" has a vector. Name your own with "
              + side
              + "(...).");
    }
    return rows;
  }

  private static boolean contains(int[] rows, int row) {
    return Arrays.stream(rows).anyMatch(other -> other == row);
  }

  private static String names(WordVectors vectors, int[] rows) {
    return Arrays.stream(rows).mapToObj(vectors.words()::get).collect(Collectors.joining(" "));
  }

  private static IllegalArgumentException onBothSides(String seed) {
    return new IllegalArgumentException("\"" + seed + "\" is both a positive and a negative seed");
  }

  /**
   * Where keys such as "Good" and "good" give one term, the one spelled as it wins, or the first.
   */
  private static Map<String, Integer> terms(WordVectors vectors) {
    TextRules rules = vectors.rules();
    TermPolicy policy = new TermPolicy(rules);
    Map<String, Integer> terms = new LinkedHashMap<>();
    for (int row = 0; row < vectors.size(); row++) {
      Checks.notInterrupted();
      String word = vectors.words().get(row);
      String term = rules.normalize(word);

      if (!term.isEmpty()
          && !term.startsWith("@")
          && policy.allows(term)
          && (term.equals(word) || !terms.containsKey(term))) {
        terms.put(term, row);
      }
    }
    return terms;
  }

  /** Every word's cosines with one side's seeds. */
  private static final class Side {
    private final int seeds;
    private final double[] sums;
    private final double[] squares;

    Side(VectorTable table, int[] rows) {
      seeds = rows.length;
      sums = new double[table.words().size()];
      squares = new double[sums.length];
      float[] cosines = new float[VectorTable.PAGE];
      for (int seed : rows) {
        Checks.notInterrupted();
        float[] unit = VectorTable.unit(table.vector(seed));
        for (int page = 0; page < table.pageCount(); page++) {
          for (int i = table.cosines(unit, page, cosines) - 1; i >= 0; i--) {
            sums[page * VectorTable.PAGE + i] += cosines[i];
            squares[page * VectorTable.PAGE + i] += (double) cosines[i] * cosines[i];
          }
        }
      }
    }

    double mean(int row) {
      return sums[row] / seeds;
    }

    /** The variance over all possible resamples, which needs no random draws. */
    double varianceOfMean(int row) {
      return Math.max(0, squares[row] / seeds - mean(row) * mean(row)) / seeds;
    }
  }

  /** Collects the seeds. */
  public static final class Builder {
    private List<String> positive = List.of();
    private List<String> negative = List.of();

    private Builder() {}

    /** Sets the positive seeds. */
    public Builder positive(String... seeds) {
      return positive(List.of(seeds));
    }

    /** Sets the positive seeds. */
    public Builder positive(Collection<String> seeds) {
      Checks.atLeast("the number of positive seeds", seeds.size(), 1);
      positive = List.copyOf(seeds);
      return this;
    }

    /** Sets the negative seeds. */
    public Builder negative(String... seeds) {
      return negative(List.of(seeds));
    }

    /** Sets the negative seeds. */
    public Builder negative(Collection<String> seeds) {
      Checks.atLeast("the number of negative seeds", seeds.size(), 1);
      negative = List.copyOf(seeds);
      return this;
    }

    /** Returns the learner; no seed may be on both sides. */
    public SeedPolarity build() {
      for (String seed : positive) {
        if (negative.contains(seed)) {
          throw onBothSides(seed);
        }
      }
      return new SeedPolarity(this);
    }
  }
}
