package dev.lexicon.core.internal.lexiconfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Writes lexicon and corrections files. */
public final class LexiconWriter {
  private final Contents contents;
  private final TableWriter out;
  private final Map<String, String> values;
  private final Map<String, String> madeByProgram = new LinkedHashMap<>();

  private LexiconWriter(Contents contents, OutputStream stream) {
    this.contents = contents;
    out = new TableWriter(stream, contents.edits().notes());
    values = SettingRows.values(contents.rules(), contents.formula());
  }

  /** Writes a lexicon file, and leaves the stream open. */
  public static void write(Contents contents, OutputStream stream) throws IOException {
    new LexiconWriter(contents, stream).write();
  }

  /** Writes a corrections file, and leaves the stream open. */
  public static void writeCorrections(
      Map<String, OptionalDouble> decisions, Notes notes, OutputStream stream) throws IOException {
    // Of two spellings the later counts, as when they are applied.
    Map<String, String> spellings = new LinkedHashMap<>();
    UnaryOperator<String> normal = term -> Terms.normalise(term, TextRules.english());
    decisions.keySet().forEach(term -> spellings.put(normal.apply(term), term));
    TableWriter out = new TableWriter(stream, notes.rekeyed(normal));
    out.header(EntryColumns.TERM_THEN_POLARITY);
    for (Map.Entry<String, String> term : spellings.entrySet()) {
      OptionalDouble pin = decisions.getOrDefault(term.getValue(), OptionalDouble.empty());
      String value = pin.isPresent() ? Syntax.number(pin.getAsDouble()) : Syntax.REMOVE;
      String cell = Syntax.escapeTerm(term.getValue().strip());
      boolean faithful =
          isPrintable(cell) && normal.apply(Syntax.unescapeTerm(cell)).equals(term.getKey());
      out.row(term.getKey(), List.of(faithful ? cell : Syntax.escapeTerm(term.getKey()), value));
    }
    out.remainingComments();
    out.flush();
  }

  private void write() throws IOException {
    out.opening(Syntax.FORMAT, Syntax.VERSION, contents.provenance());
    setting(Syntax.FORMULA);
    for (String name : SettingRows.NUMBERS) {
      setting(name);
    }
    // The blank rows make a spreadsheet sort and filter the table alone.
    out.blankRow();
    table();
    out.blankRow();
    out.setting(Syntax.TEXT_RULES, Integer.toString(TextRules.VERSION));
    setting(Syntax.LANGUAGE);
    TextRules defaults = TextRules.of(contents.rules().language());
    for (WordList list : WordList.values()) {
      boolean custom = !contents.rules().words(list).equals(defaults.words(list));
      if (custom) {
        requireReadable(list);
      }
      if (custom || list.affectsScores()) {
        setting(SettingRows.name(list));
      }
    }
    out.setting(Syntax.RECORD, Originals.describe(contents, madeByProgram));
    out.ending();
  }

  private void requireReadable(WordList list) throws IOException {
    Set<String> items = contents.rules().words(list);
    if (!items.stream()
            .allMatch(item -> UTF_8.newEncoder().canEncode(item) && item.equals(item.strip()))
        || !contents.rules().with(list, items).words(list).equals(items)) {
      throw new IOException(
          "the file could not be read back: the list "
              + list.key()
              + " has an item with an invisible or broken character; retype its items");
    }
  }

  private static boolean isPrintable(String text) {
    return text.codePoints()
        .noneMatch(c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE);
  }

  private void setting(String name) throws IOException {
    String value = values.getOrDefault(name, "");
    out.setting(name, value);
    if (!contents.edits().settings().containsKey(name)) {
      madeByProgram.put(name, value);
    }
  }

  /** A column is written only if some entry has something to say in it. */
  private record Column(String name, Predicate<Entry> needed, Function<Entry, String> cell) {}

  private static List<Column> columns() {
    Predicate<Entry> cue = entry -> !entry.isOpinion();
    Predicate<Entry> counted = entry -> entry.support() > 0;
    Function<Entry, String> number = entry -> Syntax.number(entry.polarity());
    return List.of(
        new Column(Syntax.KIND, cue, entry -> entry.isOpinion() ? Syntax.OPINION : Syntax.CUE),
        new Column(Syntax.POSITIVE, counted, entry -> Long.toString(entry.positiveReviews())),
        new Column(Syntax.NEGATIVE, counted, entry -> Long.toString(entry.negativeReviews())),
        new Column(
            Syntax.SPREAD,
            entry -> entry.spread().isPresent(),
            entry -> entry.spread().isPresent() ? Syntax.number(entry.spread().getAsDouble()) : ""),
        new Column(Syntax.USE, Entry::unused, entry -> entry.unused() ? Syntax.UNUSED : ""),
        new Column(Syntax.WEIGHT, cue, entry -> entry.isOpinion() ? "" : number.apply(entry)),
        new Column(
            Syntax.SUBJECTIVITY,
            entry -> entry.subjectivity() != 0,
            entry -> entry.isOpinion() ? "" : Syntax.number(entry.subjectivity())));
  }

  /** Opinions come first, and of those the ones in use, so that a reviewer can stop early. */
  private void table() throws IOException {
    Notes notes = contents.edits().notes();
    Set<String> onlyNoted = new TreeSet<>(Terms.ORDER);
    onlyNoted.addAll(notes.keys());
    contents.entries().forEach(entry -> onlyNoted.remove(entry.term()));
    contents.removed().forEach(onlyNoted::remove);
    // The first column of a name is read as ours, so an own column of that name needs ours too.
    Set<String> forced = new HashSet<>(onlyNoted.isEmpty() ? Set.of() : Set.of(Syntax.KIND));
    notes.columns().forEach(own -> forced.add(Cells.key(own.name())));
    List<Column> columns =
        columns().stream()
            .filter(
                column ->
                    forced.contains(column.name())
                        || contents.entries().stream().anyMatch(column.needed()))
            .toList();
    List<String> names = new ArrayList<>(EntryColumns.TERM_THEN_POLARITY);
    columns.forEach(column -> names.add(column.name()));
    names.add(Syntax.ORIGINAL);
    out.header(names);
    entries(columns, entry -> entry.isOpinion() && !entry.unused());
    entries(columns, entry -> entry.isOpinion() && entry.unused());
    for (String term : contents.removed()) {
      out.row(term, List.of(Syntax.escapeTerm(term), Syntax.REMOVE));
    }
    for (String term : onlyNoted) {
      out.row(term, List.of(Syntax.escapeTerm(term), "", Syntax.NOTE));
    }
    entries(columns, entry -> !entry.isOpinion());
  }

  private void entries(List<Column> columns, Predicate<Entry> wanted) throws IOException {
    for (Entry entry : contents.entries()) {
      if (wanted.test(entry)) {
        String number = Syntax.number(entry.polarity());
        List<String> cells = new ArrayList<>();
        cells.add(Syntax.escapeTerm(entry.term()));
        cells.add(entry.isOpinion() ? number : "");
        columns.forEach(column -> cells.add(column.cell().apply(entry)));
        cells.add(entry.pinned() ? "" : number);
        out.row(entry.term(), cells);
      }
    }
  }
}
