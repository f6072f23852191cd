package dev.lexicon.core.aspect;

import dev.lexicon.core.internal.AtomicFile;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.aspect.AspectRow;
import dev.lexicon.core.internal.aspect.AspectTable;
import dev.lexicon.core.internal.lexiconfile.AspectFile;
import dev.lexicon.core.internal.lexiconfile.AspectReader;
import dev.lexicon.core.internal.lexiconfile.Edits;
import dev.lexicon.core.internal.lexiconfile.Overwriting;
import dev.lexicon.core.text.TextRules;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The things that a domain's texts judge: named groups of terms, the opinions that imply them, and
 * the words whose polarity depends on the term. Immutable and thread-safe.
 */
public final class Aspects {
  /**
   * What a word says of one term: "long" is good for battery life, and bad for a wait.
   *
   * @param term in normal form; {@code *} for every term that has no pair of its own with the word
   * @param opinion the word
   * @param polarity in [-1, 1]; it replaces the lexicon's
   */
  public record Pair(String term, String opinion, double polarity) {}

  private final AspectFile file;

  // Internals reads both by name.
  private final AspectTable table;

  @SuppressWarnings("UnusedVariable")
  private final Function<AspectTable, Aspects> reviser;

  private Aspects(AspectFile file) {
    this.file = file;
    table = file.table();
    reviser = rows -> new Aspects(file.revised(rows));
  }

  /** Returns an empty builder, for aspects that a program lists. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Reads an aspects file, or any table with the columns {@code aspect} and {@code term}.
   *
   * @throws dev.lexicon.core.io.FileFormatException if the content is bad, cut off, or too new
   */
  public static Aspects read(Path path) throws IOException {
    return new Aspects(AspectReader.read(path));
  }

  /** As {@link #read(Path)}, from a stream, which is left open. */
  public static Aspects read(InputStream in) throws IOException {
    return new Aspects(AspectReader.read(in, "the aspects stream"));
  }

  /**
   * Saves the aspects as UTF-8 TSV. If saving fails, an older file of that name stays whole.
   *
   * @throws java.nio.file.FileAlreadyExistsException if that would destroy a file of another kind,
   *     or a hand edit that these aspects were not made from
   */
  public void write(Path path) throws IOException {
    Overwriting.checkAspects(path, file);
    overwrite(path);
  }

  /** As {@link #write(Path)}, but replaces whatever the file holds. */
  public void overwrite(Path path) throws IOException {
    AtomicFile.write(path, this::write);
  }

  /** Writes the aspects as UTF-8 TSV, and leaves the stream open. */
  public void write(OutputStream out) throws IOException {
    file.write(out);
  }

  /** Returns the aspects' names, the most mentioned first. */
  public List<String> names() {
    return rows(row -> !row.isPair()).map(AspectRow::aspect).distinct().toList();
  }

  /**
   * Returns an aspect's terms in normal form, the most mentioned first.
   *
   * @throws IllegalArgumentException if no aspect has the name, in any letter case
   */
  public List<String> terms(String name) {
    return rowsOf(name).filter(AspectRow::isTerm).map(AspectRow::term).toList();
  }

  /** As {@link #terms}, the opinions that imply an aspect: "overpriced" for the price. */
  public List<String> impliedBy(String name) {
    return rowsOf(name).filter(AspectRow::isImplied).map(AspectRow::opinion).toList();
  }

  /** Returns the aspect of a term, however it is spelled or cased; empty if it is in none. */
  public Optional<String> aspectOf(String term) {
    String normal = TextRules.of(table.language()).normalize(term);
    return rows(row -> row.isTerm() && row.term().equals(normal))
        .map(AspectRow::aspect)
        .findFirst();
  }

  /** Returns the pairs, sorted by term. */
  public List<Pair> pairs() {
    return rows(AspectRow::isPair)
        .map(row -> new Pair(row.term(), row.opinion(), row.polarity()))
        .toList();
  }

  /** Returns the record of how the aspects were made, sorted by key. */
  public Map<String, String> provenance() {
    return Collections.unmodifiableMap(table.provenance());
  }

  private Stream<AspectRow> rows(Predicate<AspectRow> wanted) {
    return table.rows().stream().filter(row -> !row.isRemoved()).filter(wanted);
  }

  private Stream<AspectRow> rowsOf(String name) {
    Predicate<AspectRow> named = row -> !row.isPair() && row.aspect().equalsIgnoreCase(name);
    if (rows(named).findAny().isEmpty()) {
      throw new IllegalArgumentException("there is no aspect \"" + name + "\" among " + names());
    }
    return rows(named);
  }

  AspectTable table() {
    return table;
  }

  /** Two are equal when their rows, lists and provenance are. Notes do not count. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Aspects that && table.equals(that.table);
  }

  @Override
  public int hashCode() {
    return table.hashCode();
  }

  @Override
  public String toString() {
    return "Aspects["
        + names().size()
        + " aspects, "
        + rows(AspectRow::isTerm).count()
        + " terms, "
        + rows(AspectRow::isPair).count()
        + " pairs]";
  }

  /** Lists aspects in code. They take their language from the lexicon that they are used with. */
  public static final class Builder {
    private final TextRules rules = TextRules.of(Locale.ROOT);
    private final Map<String, AspectRow> rows = new LinkedHashMap<>();

    private Builder() {}

    /**
     * Puts terms into an aspect; with none, the name is its one term.
     *
     * @throws IllegalArgumentException if one is in another aspect already
     */
    public Builder aspect(String name, String... terms) {
      for (String term : terms.length == 0 ? List.of(name) : List.of(terms)) {
        put(Checks.notBlank("term", term), "", AspectRow.checkedName(name), 0);
      }
      return this;
    }

    /** Makes some of the lexicon's opinions count for an aspect, even where it is not named. */
    public Builder impliedBy(String name, String... opinions) {
      for (String opinion : opinions) {
        put("", Checks.notBlank("opinion", opinion), AspectRow.checkedName(name), 0);
      }
      return this;
    }

    /** Sets what one word says of a term, from -1 to 1; the term {@code *} stands for any. */
    public Builder pair(String term, String opinion, double polarity) {
      put(
          Checks.notBlank("term", term),
          Checks.notBlank("opinion", opinion),
          "",
          Checks.between("polarity", polarity, -1, 1));
      return this;
    }

    private void put(String term, String opinion, String aspect, double polarity) {
      AspectRow row =
          new AspectRow(term, opinion, aspect, polarity, 0, AspectRow.State.LEARNED)
              .normalised(rules);
      AspectRow earlier = rows.getOrDefault(row.key(), row);
      if (!earlier.aspect().equalsIgnoreCase(aspect)) {
        throw new IllegalArgumentException(
            "\""
                + row.key().strip()
                + "\" cannot be in both \""
                + earlier.aspect()
                + "\" and \""
                + aspect
                + "\"");
      }
      rows.put(row.key(), row);
    }

    /** Builds the aspects. */
    public Aspects build() {
      return new Aspects(
          new AspectFile(
              new AspectTable(Locale.ROOT, Map.of(), new TreeMap<>(), List.copyOf(rows.values())),
              Edits.NONE));
    }
  }
}
