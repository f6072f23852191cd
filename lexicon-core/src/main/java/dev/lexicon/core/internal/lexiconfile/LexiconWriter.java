package dev.lexicon.core.internal.lexiconfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;

/** Writes lexicon and corrections files. */
public final class LexiconWriter {
  /** LibreOffice cuts at commas and semicolons as well as at tabs, and pandas at a bare "#". */
  private static final String QUOTED_IN_FILES = ",;#";

  /** Never to change, since people have recorded fingerprints. */
  private static final String QUOTED_IN_FINGERPRINTS = ",;";

  private final Writer out;
  private final String quotedSigns;

  private LexiconWriter(OutputStream stream, String quotedSigns) {
    this.quotedSigns = quotedSigns;
    out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
  }

  /** Writes a lexicon file, and leaves the stream open. */
  public static void write(Contents contents, OutputStream stream) throws IOException {
    LexiconWriter writer = new LexiconWriter(stream, QUOTED_IN_FILES);
    writer.row(Syntax.FORMAT, Integer.toString(Syntax.VERSION));
    for (Map.Entry<String, String> fact : contents.provenance().entrySet()) {
      writer.row(Syntax.MADE, writer.text(fact.getKey()), writer.text(fact.getValue()));
    }
    writer.formula(contents.formula(), true);
    // The blank rows make a spreadsheet sort and filter the table alone.
    writer.row();
    writer.table(contents);
    writer.row();
    writer.rules(contents.rules(), true);
    writer.row(Syntax.END);
    writer.out.flush();
  }

  /** Writes a corrections file, and leaves the stream open. */
  public static void writeCorrections(List<Entry> pins, List<String> removed, OutputStream stream)
      throws IOException {
    LexiconWriter writer = new LexiconWriter(stream, QUOTED_IN_FILES);
    writer.row(Syntax.TERM, Syntax.POLARITY);
    writer.polarities(pins);
    writer.removals(removed);
    writer.out.flush();
  }

  /** Returns the SHA-256, in hex, of everything that a score depends on. */
  public static String fingerprint(Contents contents) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      LexiconWriter writer =
          new LexiconWriter(
              new DigestOutputStream(OutputStream.nullOutputStream(), digest),
              QUOTED_IN_FINGERPRINTS);
      // A setting or list that is off is left out, so that a new one changes no fingerprint.
      writer.formula(contents.formula(), false);
      writer.rules(contents.rules(), false);
      writer.polarities(contents.entries());
      List<Entry> cues = contents.entries().stream().filter(entry -> !entry.isOpinion()).toList();
      boolean fitted = contents.formula().kind() == Formula.Kind.FITTED;
      for (Entry cue : cues) {
        if (!fitted || cue.subjectivity() != 0) {
          writer.row(Syntax.CUE, cue.term(), Syntax.number(cue.subjectivity()));
        }
      }
      if (fitted || !cues.isEmpty()) { // Only cues are overruled by corrections.
        writer.row();
        writer.polarities(contents.entries().stream().filter(Entry::pinned).toList());
        writer.removals(contents.removed());
      }
      writer.out.flush();
      return HexFormat.of().formatHex(digest.digest());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JVM has SHA-256", e);
    }
  }

  private void formula(Formula formula, boolean inFull) throws IOException {
    row(Syntax.FORMULA, formula.kind().name().toLowerCase(Locale.ROOT));
    row(Syntax.SCALE, Syntax.number(formula.scale()));
    row(Syntax.NEGATION, Syntax.number(formula.negation()));
    row(Syntax.NEUTRAL_BAND, Syntax.number(formula.neutralBand()));
    Formula plain =
        new Formula(formula.kind(), formula.scale(), formula.negation(), formula.neutralBand());
    if (inFull || !formula.equals(plain)) {
      row(Syntax.NEGATED_PRAISE, Syntax.number(formula.negatedPraise()));
      row(Syntax.CUE_LENGTH, Syntax.number(formula.cueLength()));
      row(Syntax.DAMPING, Syntax.number(formula.damping()));
      row(Syntax.RELIEF, Syntax.number(formula.relief()));
    }
  }

  private void rules(TextRules rules, boolean inFull) throws IOException {
    row(Syntax.TEXT_RULES, Integer.toString(TextRules.VERSION));
    row(Syntax.LANGUAGE, rules.language().toLanguageTag());
    for (WordList list : WordList.values()) {
      if (list.affectsScores() && (inFull || !list.isOptional() || !rules.words(list).isEmpty())) {
        StringJoiner items = new StringJoiner(" ");
        for (String item : new TreeSet<>(rules.words(list))) {
          items.add(item.replace(' ', '_'));
        }
        row("#" + list.key(), text(items.toString()));
      }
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
  private void table(Contents contents) throws IOException {
    List<Column> columns =
        columns().stream()
            .filter(column -> contents.entries().stream().anyMatch(column.needed()))
            .toList();
    out.append(Syntax.TERM).append('\t').append(Syntax.POLARITY).append('\t');
    for (Column column : columns) {
      out.append(column.name()).append('\t');
    }
    row(Syntax.ORIGINAL);
    entries(contents, columns, entry -> entry.isOpinion() && !entry.unused());
    entries(contents, columns, entry -> entry.isOpinion() && entry.unused());
    removals(contents.removed());
    entries(contents, columns, entry -> !entry.isOpinion());
  }

  private void entries(Contents contents, List<Column> columns, Predicate<Entry> wanted)
      throws IOException {
    for (Entry entry : contents.entries()) {
      if (wanted.test(entry)) {
        String number = Syntax.number(entry.polarity());
        out.append(term(entry.term())).append('\t');
        out.append(entry.isOpinion() ? number : "").append('\t');
        for (Column column : columns) {
          out.append(column.cell().apply(entry)).append('\t');
        }
        row(entry.pinned() ? "" : number);
      }
    }
  }

  private void polarities(List<Entry> entries) throws IOException {
    for (Entry entry : entries) {
      row(term(entry.term()), Syntax.number(entry.polarity()));
    }
  }

  private void removals(List<String> terms) throws IOException {
    for (String term : terms) {
      row(term(term), Syntax.REMOVE);
    }
  }

  private String term(String term) {
    return quoted(Syntax.escapeTerm(term));
  }

  private String text(String text) {
    return quoted(Syntax.escapeText(text));
  }

  private String quoted(String cell) {
    for (int i = 0; i < quotedSigns.length(); i++) {
      if (cell.indexOf(quotedSigns.charAt(i)) >= 0) {
        return '"' + cell + '"';
      }
    }
    return cell;
  }

  private void row(String... cells) throws IOException {
    out.append(String.join("\t", cells)).append('\n');
  }
}
