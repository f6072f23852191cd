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

/** Writes lexicon and corrections files. */
public final class LexiconWriter {
  private final Writer out;

  private LexiconWriter(OutputStream stream) {
    out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
  }

  /** Writes a lexicon file, and leaves the stream open. */
  public static void write(Contents contents, OutputStream stream) throws IOException {
    LexiconWriter writer = new LexiconWriter(stream);
    writer.row(Syntax.FORMAT, Integer.toString(Syntax.VERSION));
    for (Map.Entry<String, String> fact : contents.provenance().entrySet()) {
      writer.row(Syntax.MADE, Syntax.escapeText(fact.getKey()), Syntax.escapeText(fact.getValue()));
    }
    writer.settings(contents.rules(), contents.formula());
    // The blank rows make a spreadsheet sort and filter the table alone.
    writer.row();
    writer.table(contents);
    writer.row();
    writer.row(Syntax.END);
    writer.out.flush();
  }

  /** Writes a corrections file, and leaves the stream open. */
  public static void writeCorrections(List<Entry> pins, List<String> removed, OutputStream stream)
      throws IOException {
    LexiconWriter writer = new LexiconWriter(stream);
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
          new LexiconWriter(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
      writer.settings(contents.rules(), contents.formula());
      writer.polarities(contents.entries());
      if (contents.formula().kind() == Formula.Kind.FITTED) { // Only there do corrections overrule.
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

  private void settings(TextRules rules, Formula formula) throws IOException {
    row(Syntax.FORMULA, formula.kind().name().toLowerCase(Locale.ROOT));
    row(Syntax.SCALE, Syntax.number(formula.scale()));
    row(Syntax.NEGATION, Syntax.number(formula.negation()));
    row(Syntax.NEUTRAL_BAND, Syntax.number(formula.neutralBand()));
    row(Syntax.TEXT_RULES, Integer.toString(TextRules.VERSION));
    row(Syntax.LANGUAGE, rules.language().toLanguageTag());
    for (WordList list : WordList.values()) {
      if (list.affectsScores()) {
        StringJoiner items = new StringJoiner(" ");
        for (String item : new TreeSet<>(rules.words(list))) {
          items.add(item.replace(' ', '_'));
        }
        row("#" + list.key(), Syntax.escapeText(items.toString()));
      }
    }
  }

  private void table(Contents contents) throws IOException {
    boolean support = contents.entries().stream().anyMatch(entry -> entry.support() > 0);
    boolean spread = contents.entries().stream().anyMatch(entry -> entry.spread().isPresent());
    row(
        Syntax.TERM
            + '\t'
            + Syntax.POLARITY
            + (support ? '\t' + Syntax.POSITIVE + '\t' + Syntax.NEGATIVE : "")
            + (spread ? '\t' + Syntax.SPREAD : ""),
        Syntax.ORIGINAL);
    for (Entry entry : contents.entries()) {
      String polarity = Syntax.number(entry.polarity());
      out.append(Syntax.escapeTerm(entry.term())).append('\t').append(polarity).append('\t');
      if (support) {
        out.append(entry.positiveReviews() + "\t" + entry.negativeReviews() + "\t");
      }
      if (spread) {
        out.append(entry.spread().isPresent() ? Syntax.number(entry.spread().getAsDouble()) : "");
        out.append('\t');
      }
      row(entry.pinned() ? "" : polarity);
    }
    removals(contents.removed());
  }

  private void polarities(List<Entry> entries) throws IOException {
    for (Entry entry : entries) {
      row(Syntax.escapeTerm(entry.term()), Syntax.number(entry.polarity()));
    }
  }

  private void removals(List<String> terms) throws IOException {
    for (String term : terms) {
      row(Syntax.escapeTerm(term), Syntax.REMOVE);
    }
  }

  private void row(String... cells) throws IOException {
    out.append(String.join("\t", cells)).append('\n');
  }
}
