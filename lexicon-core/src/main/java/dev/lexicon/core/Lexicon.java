package dev.lexicon.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.AtomicFile;
import dev.lexicon.core.internal.lexiconfile.Contents;
import dev.lexicon.core.internal.lexiconfile.Edits;
import dev.lexicon.core.internal.lexiconfile.Fingerprint;
import dev.lexicon.core.internal.lexiconfile.LexiconFiles;
import dev.lexicon.core.internal.lexiconfile.LexiconWriter;
import dev.lexicon.core.internal.lexiconfile.Overwriting;
import dev.lexicon.core.internal.lexiconfile.SettingRows;
import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.internal.term.Weights;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.layout.Layout;
import dev.lexicon.core.text.TextRules;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Terms and their polarities, with the text rules and the formula that are needed to score with
 * them. Immutable and thread-safe.
 */
public final class Lexicon {
  private final Contents contents;
  private volatile @Nullable Map<String, Entry> byTerm;
  private volatile @Nullable String fingerprint;
  private volatile @Nullable Compiled compiled;

  Lexicon(Contents contents) {
    this.contents = contents;
  }

  /** Returns a lexicon with no terms. */
  public static Lexicon empty() {
    return builder().build();
  }

  /**
   * Returns a plain English list of terms and polarities in [-1, 1]; for more, see {@link
   * #builder}.
   */
  public static Lexicon of(Map<String, ? extends Number> polarities) {
    Map<String, Entry> entries = new HashMap<>();
    polarities.forEach(
        (term, value) -> {
          Entry entry = Entry.of(Terms.checked(term, TextRules.english()), value.doubleValue());
          Entry twin = entries.put(entry.term(), entry);
          if (twin != null && !twin.equals(entry)) {
            throw new IllegalArgumentException(
                "two spellings of \"" + entry.term() + "\" have different polarities");
          }
        });
    Builder builder = builder();
    entries.values().forEach(builder::put);
    return builder.build();
  }

  /** Returns an empty builder, with English rules and the formula for plain lists. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Reads a lexicon file, a published lexicon in any {@link Layout}, or a folder that holds a list
   * of positive and one of negative words. Files may be gzipped.
   *
   * @throws dev.lexicon.core.io.FileFormatException if the content is bad, cut off, or too new
   */
  public static Lexicon read(Path path) throws IOException {
    return read(path, TextRules.english());
  }

  /** As {@link #read(Path)}, with the rules for a list that, unlike our own files, states none. */
  public static Lexicon read(Path path, TextRules rules) throws IOException {
    return new Lexicon(LexiconFiles.read(path, null, rules));
  }

  /** As {@link #read(Path)}, from a stream of up to 64 MB, which is left open. */
  public static Lexicon read(InputStream in) throws IOException {
    return read(in, TextRules.english());
  }

  /** As {@link #read(Path, TextRules)}, from a stream of up to 64 MB, which is left open. */
  public static Lexicon read(InputStream in, TextRules rules) throws IOException {
    return new Lexicon(LexiconFiles.read(in, null, rules));
  }

  /** Reads a published lexicon whose layout is known. */
  public static Lexicon read(Path path, Layout layout) throws IOException {
    return new Lexicon(LexiconFiles.read(path, layout, TextRules.english()));
  }

  /** Reads a published lexicon whose layout is known from a stream, which is left open. */
  public static Lexicon read(InputStream in, Layout layout) throws IOException {
    return new Lexicon(LexiconFiles.read(in, layout, TextRules.english()));
  }

  /**
   * Saves the lexicon as UTF-8 TSV. If saving fails, an older file of that name stays whole.
   *
   * @throws java.nio.file.FileAlreadyExistsException if that would destroy a file that is no
   *     lexicon, or an {@linkplain #withEditsOf edit} that this lexicon lacks. An edit that it was
   *     made from, and then overruled, does not count; nor does a program's correction of a term
   *     that it corrects too.
   */
  public void write(Path file) throws IOException {
    Overwriting.checkLexicon(file, contents);
    overwrite(file);
  }

  /** As {@link #write(Path)}, but replaces whatever the file holds. */
  public void overwrite(Path file) throws IOException {
    AtomicFile.write(file, this::write);
  }

  /** Writes the lexicon as UTF-8 TSV, and leaves the stream open. */
  public void write(OutputStream out) throws IOException {
    LexiconWriter.write(contents, out);
  }

  /**
   * Returns a term's polarity in [-1, 1], however it is spelled or cased; empty if unknown. For a
   * cue it is the small weight, which {@link #entry} tells from an opinion's meaning.
   */
  public OptionalDouble polarity(String term) {
    Entry entry = index().get(Terms.normalise(term, rules()));
    return entry == null ? OptionalDouble.empty() : OptionalDouble.of(entry.polarity());
  }

  /** Returns a term's entry, however it is spelled or cased; empty if unknown. */
  public Optional<Entry> entry(String term) {
    return Optional.ofNullable(index().get(Terms.normalise(term, rules())));
  }

  /** Returns all entries, sorted by term, each negated form after its plain one. */
  public List<Entry> entries() {
    return contents.entries();
  }

  /** Returns the entries that praise or complain, which are those to review, sorted by term. */
  public List<Entry> opinions() {
    return entries().stream().filter(Entry::isOpinion).toList();
  }

  /** Returns the entries that only go with good or bad reviews, sorted by term. */
  public List<Entry> cues() {
    return entries().stream().filter(entry -> !entry.isOpinion()).toList();
  }

  /** Returns the number of entries. */
  public int size() {
    return entries().size();
  }

  /** Returns how text is read. */
  public TextRules rules() {
    return contents.rules();
  }

  /** Returns how polarities become a score. */
  public Formula formula() {
    return contents.formula();
  }

  /** Returns the record of how this lexicon was made, sorted by key. */
  public Map<String, String> provenance() {
    return Collections.unmodifiableMap(contents.provenance());
  }

  /** Returns the pins and removals, those made by editing the file included. */
  public Corrections corrections() {
    return Corrections.of(entries().stream().filter(Entry::pinned).toList(), contents.removed());
  }

  /**
   * Returns this lexicon corrected. A pin changes its own row and no other; a removal also takes
   * out the cues that contain its term.
   */
  public Lexicon with(Corrections corrections) {
    Corrections normalised = corrections.normalised(rules());
    Set<String> removed = Set.copyOf(normalised.removed());
    Builder builder = toBuilder();
    builder
        .entries
        .values()
        .removeIf(e -> e != null && !e.isOpinion() && Terms.overruled(e.term(), removed, rules()));
    for (Entry pin : normalised.pins()) {
      builder.put(
          index().getOrDefault(pin.term(), pin).withPolarity(pin.polarity()).withPinned(true));
    }
    normalised.removed().forEach(builder::remove);
    return builder.build();
  }

  /**
   * Returns this lexicon with what people did to another: its corrections, its file's comments and
   * own columns, and the settings and word lists that were changed there by hand. Where both have
   * an edit, that of {@code edited} wins.
   */
  public Lexicon withEditsOf(Lexicon edited) {
    Corrections corrections = edited.corrections();
    if (corrections.isEmpty() && edited.contents.edits().equals(Edits.NONE)) {
      return this;
    }
    return new Lexicon(SettingRows.withEdits(contents, edited.contents)).with(corrections);
  }

  /**
   * Returns a SHA-256, in hex, of the terms, polarities, corrections, text rules and formula.
   * Lexicons with the same fingerprint give the same scores; sorting or re-saving the file does not
   * change it.
   */
  public String fingerprint() {
    String known = fingerprint;
    if (known == null) {
      known = Fingerprint.of(contents);
      fingerprint = known;
    }
    return known;
  }

  /** Returns a builder that starts with everything in this lexicon. */
  public Builder toBuilder() {
    Builder builder = builder().rules(rules()).formula(formula());
    entries().forEach(builder::put);
    contents.removed().forEach(builder::remove);
    builder.provenance.putAll(contents.provenance());
    builder.edits = contents.edits().handedOn(entries(), contents.removed());
    return builder;
  }

  /** The words to look tokens up in, and the weights over their ids. */
  record Compiled(Vocabulary vocabulary, Weights weights) {}

  Compiled compiled() {
    Compiled result = compiled;
    if (result == null) {
      Vocabulary words = Tokenizers.of(rules()).newVocabulary();
      result =
          new Compiled(
              words, new Weights(entries(), contents.removed(), rules(), formula(), words, true));
      compiled = result;
    }
    return result;
  }

  private Map<String, Entry> index() {
    Map<String, Entry> index = byTerm;
    if (index == null) {
      index = new HashMap<>(2 * size());
      for (Entry entry : entries()) {
        index.put(entry.term(), entry);
      }
      byTerm = index;
    }
    return index;
  }

  /** Two lexicons are equal when their rows, settings and provenance are. Notes do not count. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other == this
        || (other instanceof Lexicon that
            && entries().equals(that.entries())
            && contents.removed().equals(that.contents.removed())
            && contents.provenance().equals(that.contents.provenance())
            && rules().equals(that.rules())
            && fingerprint().equals(that.fingerprint()));
  }

  @Override
  public int hashCode() {
    return entries().hashCode();
  }

  @Override
  public String toString() {
    return "Lexicon[" + size() + " entries, " + rules().language().toLanguageTag() + "]";
  }

  /** Assembles a lexicon. Terms are normalised by the rules when it is built. */
  public static final class Builder {
    // In the order given, since two spellings may turn out to be one term; null means removed.
    private final Map<String, @Nullable Entry> entries = new LinkedHashMap<>();
    private final SortedMap<String, String> provenance = new TreeMap<>();
    private TextRules rules = TextRules.english();
    private Formula formula = Formula.listed();
    private Edits edits = Edits.NONE;

    private Builder() {}

    /** Sets how text is read. */
    public Builder rules(TextRules rules) {
      this.rules = rules;
      return this;
    }

    /** Sets how polarities become a score. */
    public Builder formula(Formula formula) {
      this.formula = formula;
      return this;
    }

    /** Adds a term with a polarity in [-1, 1], replacing any earlier entry for it. */
    public Builder put(String term, double polarity) {
      return put(Entry.of(term, polarity));
    }

    /** Adds an entry, replacing any earlier one for its term. */
    public Builder put(Entry entry) {
      entries.remove(entry.term());
      entries.put(entry.term(), entry);
      return this;
    }

    /** Leaves a term out, and records that so that learners keep it out. */
    public Builder remove(String term) {
      entries.remove(term);
      entries.put(term, null);
      return this;
    }

    /** Records one fact about how the lexicon was made. */
    public Builder provenance(String key, String value) {
      if (key.isEmpty() || !UTF_8.newEncoder().canEncode(key + ' ' + value)) {
        throw new IllegalArgumentException("a fact needs a key, and text that is whole Unicode");
      }
      provenance.put(key, value);
      return this;
    }

    /**
     * Builds the lexicon.
     *
     * @throws IllegalArgumentException if a term has no token or holds a personal detail, or if one
     *     such as {@code was [praise]} is no cue
     */
    public Lexicon build() {
      Map<String, Entry> normalised = new LinkedHashMap<>();
      Set<String> ruledOut = new TreeSet<>(Terms.ORDER);
      entries.forEach(
          (key, entry) -> {
            String term = Terms.checked(key, rules);
            if (entry == null) {
              normalised.remove(term);
              ruledOut.add(term);
            } else {
              if (entry.isOpinion()) {
                Terms.requirePinnable(term);
              }
              ruledOut.remove(term);
              normalised.put(term, term.equals(key) ? entry : entry.withTerm(term));
            }
          });
      return new Lexicon(
          new Contents(
              rules,
              formula,
              new TreeMap<>(provenance),
              Terms.sorted(normalised.values()),
              List.copyOf(ruledOut),
              edits.under(rules, formula)));
    }
  }
}
