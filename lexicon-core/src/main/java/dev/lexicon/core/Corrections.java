package dev.lexicon.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.AtomicFile;
import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.internal.files.LeftOpen;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.internal.lexiconfile.Edits;
import dev.lexicon.core.internal.lexiconfile.LexiconWriter;
import dev.lexicon.core.internal.lexiconfile.Overwriting;
import dev.lexicon.core.internal.lexiconfile.TermRows;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.text.TextRules;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * What a person has decided about some terms: a pinned polarity, or removal. Apply them with {@link
 * Lexicon#with}, or give them to a learner; either way the lexicon remembers them, and they survive
 * its use as a prior. A pin is an opinion, and changes no other row; cues that contain a corrected
 * term no longer count, so that they cannot cancel it. Immutable.
 */
public final class Corrections {
  private static final Corrections NONE = new Corrections(Map.of(), Edits.NONE);

  // In the order given, since two spellings may turn out to be one term; empty means removed.
  private final Map<String, OptionalDouble> decisions;
  private final Edits edits;

  private Corrections(Map<String, OptionalDouble> decisions, Edits edits) {
    this.decisions = decisions;
    this.edits = edits;
  }

  /** Returns no corrections, to start from. */
  public static Corrections none() {
    return NONE;
  }

  /** Reads a table whose rows hold a term, then a polarity or the word {@code remove}. */
  public static Corrections read(Path file) throws IOException {
    return read(TextInput.open(file, UTF_8));
  }

  /** As {@link #read(Path)}, from a stream, which is left open. */
  public static Corrections read(InputStream in) throws IOException {
    return read(TextInput.open(new LeftOpen(in), "corrections", UTF_8));
  }

  private static Corrections read(TextInput input) throws IOException {
    try (input) {
      TermRows rows = HeapShare.read(input.name(), () -> TermRows.ofCorrections(input));
      return new Corrections(of(rows.entries(), rows.removed()).decisions, rows.edits());
    }
  }

  static Corrections of(List<Entry> pins, List<String> removed) {
    Map<String, OptionalDouble> decisions = new LinkedHashMap<>();
    pins.forEach(pin -> decisions.put(pin.term(), OptionalDouble.of(pin.polarity())));
    removed.forEach(term -> decisions.put(term, OptionalDouble.empty()));
    return new Corrections(decisions, Edits.NONE);
  }

  /**
   * Returns these corrections and a pin: {@code term} keeps {@code polarity}, whatever the data
   * say.
   */
  public Corrections pin(String term, double polarity) {
    Terms.requirePinnable(Terms.checked(term, TextRules.english()));
    return and(of(List.of(Entry.of(term, polarity)), List.of()));
  }

  /** Returns these corrections and a removal: {@code term} is left out, and not learned again. */
  public Corrections remove(String term) {
    Terms.checked(term, TextRules.english());
    return and(of(List.of(), List.of(term)));
  }

  /** Returns both sets of corrections; where they disagree, {@code later} wins. */
  public Corrections and(Corrections later) {
    Map<String, OptionalDouble> both = new LinkedHashMap<>(decisions);
    Map<String, OptionalDouble> overruled = new HashMap<>();
    later.decisions.forEach(
        (term, decision) -> {
          OptionalDouble earlier = both.remove(term);
          both.put(term, decision);
          if (earlier != null) {
            overruled.put(term, earlier);
          }
        });
    Corrections gone = new Corrections(overruled, Edits.NONE);
    return new Corrections(both, edits.handedOn(gone.pins(), gone.removed()).and(later.edits));
  }

  /** Returns the pinned entries, in the order given. */
  public List<Entry> pins() {
    List<Entry> pins = new ArrayList<>();
    decisions.forEach(
        (term, value) -> value.ifPresent(pin -> pins.add(Entry.of(term, pin).withPinned(true))));
    return List.copyOf(pins);
  }

  /** Returns the removed terms, in the order given. */
  public List<String> removed() {
    return decisions.entrySet().stream()
        .filter(decision -> decision.getValue().isEmpty())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Returns whether there are no corrections. */
  public boolean isEmpty() {
    return decisions.isEmpty();
  }

  /**
   * Saves the corrections, atomically, in the layout that {@link #read(Path)} takes, with the
   * comments and own columns that they were read with.
   *
   * @throws java.nio.file.FileAlreadyExistsException if that would destroy another kind of file, or
   *     a correction or note that these neither hold nor overruled
   */
  public void write(Path file) throws IOException {
    Overwriting.checkCorrections(file, edits.all(pins(), removed()));
    overwrite(file);
  }

  /** As {@link #write(Path)}, but replaces whatever the file holds. */
  public void overwrite(Path file) throws IOException {
    AtomicFile.write(file, this::write);
  }

  /** Writes the corrections, and leaves the stream open. */
  public void write(OutputStream out) throws IOException {
    LexiconWriter.writeCorrections(decisions, edits.notes(), out);
  }

  Corrections normalised(TextRules rules) {
    Map<String, OptionalDouble> normalised = new LinkedHashMap<>();
    decisions.forEach((term, value) -> normalised.put(Terms.checked(term, rules), value));
    return new Corrections(normalised, Edits.NONE);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Corrections corrections && decisions.equals(corrections.decisions);
  }

  @Override
  public int hashCode() {
    return decisions.hashCode();
  }

  @Override
  public String toString() {
    return "Corrections[" + pins().size() + " pinned, " + removed().size() + " removed]";
  }
}
