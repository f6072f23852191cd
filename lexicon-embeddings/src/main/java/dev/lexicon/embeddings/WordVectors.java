package dev.lexicon.embeddings;

import dev.lexicon.core.internal.AtomicFile;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.language.LanguageMix;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.embeddings.internal.file.VectorReader;
import dev.lexicon.embeddings.internal.file.VectorWriter;
import dev.lexicon.embeddings.internal.table.NearSpellings;
import dev.lexicon.embeddings.internal.table.NeighbourSearch;
import dev.lexicon.embeddings.internal.table.VectorTable;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;

/**
 * A vector for each word of a vocabulary. Immutable and thread-safe.
 *
 * <p>A word is looked up as it is written, and then as the {@linkplain #rules text rules} normalise
 * it, so "Top notch" finds {@code top_notch}. A word with no vector is an {@code
 * IllegalArgumentException} that lists near spellings.
 */
public final class WordVectors {
  /** So many share each fetch of a page. The results do not depend on it. */
  private static final int QUERIES_PER_TASK = 32;

  /** Files list the commonest words first, and stop words are among those. */
  private static final int WORDS_THAT_SHOW_THE_LANGUAGE = 100;

  private final VectorTable table;
  private final TextRules rules;
  private final Map<String, String> provenance;

  WordVectors(VectorTable table, TextRules rules, Map<String, String> provenance) {
    this.table = table;
    this.rules = rules;
    this.provenance = Collections.unmodifiableMap(new TreeMap<>(provenance));
  }

  /**
   * Reads a word2vec (text or binary), GloVe or fastText {@code .vec} file, gzipped or not. The
   * format is told from the content. These formats hold no text rules, so the language is guessed
   * from the first words; {@link #withRules} sets it.
   *
   * @throws dev.lexicon.core.io.FileFormatException if the file is something else, is cut off or
   *     damaged, or would not fit in the heap
   */
  public static WordVectors read(Path file) throws IOException {
    return read(file, Integer.MAX_VALUE);
  }

  /** Reads only a file's first {@code maxWords} rows, which are usually its commonest words. */
  public static WordVectors read(Path file, int maxWords) throws IOException {
    Checks.atLeast("maxWords", maxWords, 1);
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a folder; give the name of a vector file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return loaded(
          VectorReader.read(in, file.toString(), maxWords), String.valueOf(file.getFileName()));
    }
  }

  /** Reads a stream as {@link #read(Path)} reads a file, and leaves it open. */
  public static WordVectors read(InputStream in) throws IOException {
    return loaded(VectorReader.read(in, "vector stream", Integer.MAX_VALUE), "stream");
  }

  private static WordVectors loaded(VectorTable table, String source) {
    List<String> first =
        table.words().subList(0, Math.min(WORDS_THAT_SHOW_THE_LANGUAGE, table.words().size()));
    Locale language = LanguageMix.mainOf(first);
    TextRules rules = language.equals(Locale.ROOT) ? TextRules.english() : TextRules.of(language);
    Map<String, String> provenance = new TreeMap<>(Map.of("source", source));
    if (table.repeats() > 0) {
      provenance.put("repeated-words-left-out", Long.toString(table.repeats()));
    }
    return new WordVectors(table, rules, provenance);
  }

  /**
   * Saves the vectors whole or not at all: in word2vec's binary format if the name ends in {@code
   * .bin} or {@code .bin.gz}, and otherwise in its text format.
   */
  public void write(Path file) throws IOException {
    boolean binary = endsWith(file, ".bin") || endsWith(file, ".bin.gz");
    write(file, binary ? VectorFormat.WORD2VEC_BINARY : VectorFormat.WORD2VEC_TEXT);
  }

  /** Saves the vectors whole or not at all, gzipped if the name ends in {@code .gz}. */
  public void write(Path file, VectorFormat format) throws IOException {
    AtomicFile.write(
        file,
        out -> {
          try (OutputStream packed =
              endsWith(file, ".gz") ? new GZIPOutputStream(out, 1 << 16) : out) {
            write(packed, format);
          }
        });
  }

  /** Writes to a stream, and leaves it open. A space inside a word is written as an underscore. */
  public void write(OutputStream out, VectorFormat format) throws IOException {
    Objects.requireNonNull(format, "format");
    OutputStream buffered = new BufferedOutputStream(out, 1 << 16);
    VectorWriter.write(
        table, format != VectorFormat.GLOVE_TEXT, format == VectorFormat.WORD2VEC_BINARY, buffered);
    buffered.flush();
  }

  private static boolean endsWith(Path file, String ending) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
  }

  /** Returns the number of words. */
  public int size() {
    return table.words().size();
  }

  /** Returns the length of each vector. */
  public int dimensions() {
    return table.dimensions();
  }

  /** Returns the words: the commonest first if trained, and in the file's order if read. */
  public List<String> words() {
    return table.words();
  }

  /** Returns whether a word has a vector. */
  public boolean contains(String word) {
    return find(word) >= 0;
  }

  /** Returns a copy of a word's vector. */
  public float[] vector(String word) {
    return table.vector(row(word, "The word"));
  }

  /** Returns the cosine of two words' vectors, in [-1, 1]; 0 if either is all zeros. */
  public double similarity(String first, String second) {
    float[] a = vector(first);
    float[] b = vector(second);
    double lengths = VectorTable.length(a) * VectorTable.length(b);
    return lengths == 0 ? 0 : Math.max(-1, Math.min(1, VectorTable.dot(a, b) / lengths));
  }

  /** Returns the {@code count} other words with the highest cosine, nearest first. Exact. */
  public List<Neighbour> nearest(String word, int count) {
    return nearest(List.of(word), count, 1).get(0);
  }

  /** Returns the {@code count} words nearest to any vector, such as a sum of words' vectors. */
  public List<Neighbour> nearest(float[] vector, int count) {
    if (vector.length != dimensions() || !Double.isFinite(VectorTable.length(vector))) {
      throw new IllegalArgumentException("The vector must have " + dimensions() + " finite values");
    }
    NeighbourSearch search =
        new NeighbourSearch(table, vector, -1, Checks.atLeast("count", count, 1));
    NeighbourSearch.run(List.of(search));
    return search.results(Neighbour::new);
  }

  /** Returns each word's neighbours, using every core. Much faster than asking one by one. */
  public List<List<Neighbour>> nearest(List<String> words, int count) {
    return nearest(words, count, Workers.defaultThreads());
  }

  /** Returns each word's neighbours, using up to {@code threads} threads. */
  public List<List<Neighbour>> nearest(List<String> words, int count, int threads) {
    Checks.atLeast("count", count, 1);
    int[] rows = words.stream().mapToInt(word -> row(word, "The word")).toArray();
    List<List<Neighbour>> results = new ArrayList<>(Collections.nCopies(rows.length, List.of()));
    try (Workers workers = new Workers(threads)) {
      workers.forEach(
          (rows.length + QUERIES_PER_TASK - 1) / QUERIES_PER_TASK,
          (worker, task) -> {
            int first = task * QUERIES_PER_TASK;
            List<NeighbourSearch> searches = new ArrayList<>();
            for (int i = first; i < Math.min(rows.length, first + QUERIES_PER_TASK); i++) {
              searches.add(new NeighbourSearch(table, table.vector(rows[i]), rows[i], count));
            }
            NeighbourSearch.run(searches);
            for (int i = 0; i < searches.size(); i++) {
              results.set(first + i, searches.get(i).results(Neighbour::new));
            }
          });
    }
    return Collections.unmodifiableList(results);
  }

  /** Returns the text rules, which a {@linkplain SeedPolarity seeded lexicon} takes over. */
  public TextRules rules() {
    return rules;
  }

  /** Returns the same vectors with other text rules. */
  public WordVectors withRules(TextRules rules) {
    return new WordVectors(table, Objects.requireNonNull(rules, "rules"), provenance);
  }

  /**
   * Returns how the vectors were made: the method, every setting that decides the result, the
   * {@code kernel}, and the number of word {@code pairs} trained on. Vectors that were read have
   * only their {@code source}.
   */
  public Map<String, String> provenance() {
    return provenance;
  }

  @Override
  public String toString() {
    return "WordVectors[" + size() + " words, " + dimensions() + " dimensions]";
  }

  VectorTable table() {
    return table;
  }

  /** Returns a word's row, or -1. */
  int find(String word) {
    int row = table.row(word);
    row = row >= 0 ? row : table.row(word.replace(' ', '_'));
    if (row >= 0) {
      return row;
    }
    String normal = rules.normalize(word);
    row = normal.isEmpty() ? -1 : table.row(normal);
    return row >= 0 || normal.isEmpty() ? row : table.row(normal.replace(' ', '_'));
  }

  /** Returns a word's row; if it has none, the error calls it {@code role}. */
  int row(String word, String role) {
    int row = find(word);
    if (row < 0) {
      List<String> near = NearSpellings.of(word, words());
      throw new IllegalArgumentException(
          role
              + " \""
              + word
              + "\" has no vector. "
              + (near.isEmpty()
                  ? "No word is spelled like it."
                  : "Near spellings: " + String.join(", ", near) + "."));
    }
    return row;
  }
}
