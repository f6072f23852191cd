package dev.lexicon.core.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.AtomicFile;
import dev.lexicon.core.text.WordList;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A lexicon in another program's layout, with an account of the entries that it cannot hold.
 * Neither layout holds the formula, text rules, support counts or corrections, so those programs'
 * scores differ from ours. Immutable.
 *
 * <p>A plain list's polarities are multiplied by the layout's highest value. A fitted lexicon's
 * weights are stretched until the strongest hundredth of the terms reach that value.
 */
public final class LexiconExport {
  /** Why an entry is left out. */
  public enum Omission {
    /** Neither layout has keys for a term under a negation. */
    NEGATED_FORM("negated forms"),
    /**
     * A learned phrase that no longer counts, since the file was edited to correct a part of it.
     */
    OVERRULED("phrases overruled by a correction"),
    /** VADER looks up single words only. */
    PHRASE("phrases"),
    /** VADER replaces an emoji with its name before it looks words up. */
    EMOJI("emoji"),
    /** VADER does not negate with a word that is in its lexicon. */
    NEGATOR("negators"),
    /** A word whose value rounds to 0: AFINN has whole numbers only. */
    ROUNDS_TO_ZERO("words that round to 0");

    private final String description;

    Omission(String description) {
      this.description = description;
    }
  }

  private enum Target {
    VADER(4, 1e4, "\t0\t[]"), // No raters stand behind a value, so their two columns are empty.
    AFINN(5, 1, "");

    private final int highest;
    private final double stepsPerUnit;
    private final String otherColumns;

    Target(int highest, double stepsPerUnit, String otherColumns) {
      this.highest = highest;
      this.stepsPerUnit = stepsPerUnit;
      this.otherColumns = otherColumns;
    }
  }

  private final Target target;
  private final List<String> rows = new ArrayList<>();
  private final Map<Omission, List<String>> omitted = new EnumMap<>(Omission.class);

  private LexiconExport(Lexicon lexicon, Target target) {
    this.target = target;
    List<Entry> held = new ArrayList<>();
    Set<Entry> inForce = Set.copyOf(lexicon.with(lexicon.corrections()).entries());
    for (Entry entry : lexicon.entries()) {
      Omission reason =
          inForce.contains(entry) || entry.negated()
              ? reasonToOmit(entry, lexicon)
              : Omission.OVERRULED;
      if (reason == null) {
        held.add(entry);
      } else {
        omit(entry, reason);
      }
    }
    double[] weights = held.stream().mapToDouble(new PhraseParts(lexicon)::wholeWeight).toArray();
    double fullWeight = fullWeight(lexicon.formula(), weights);
    for (int i = 0; i < weights.length; i++) {
      add(held.get(i), weights[i] / fullWeight);
    }
    omitted.replaceAll((reason, terms) -> List.copyOf(terms));
  }

  /** Converts to the layout of {@code vader_lexicon.txt}: single words, valued from -4 to 4. */
  public static LexiconExport toVader(Lexicon lexicon) {
    return new LexiconExport(lexicon, Target.VADER);
  }

  /** Converts to AFINN's layout: words and phrases, with whole values from -5 to 5. */
  public static LexiconExport toAfinn(Lexicon lexicon) {
    return new LexiconExport(lexicon, Target.AFINN);
  }

  /** Returns the number of entries that the layout holds. */
  public int size() {
    return rows.size();
  }

  /** Returns the terms that are left out, by reason. */
  public Map<Omission, List<String>> omitted() {
    return Collections.unmodifiableMap(omitted);
  }

  /** Saves the rows as UTF-8. If saving fails, an older file of that name stays whole. */
  public void write(Path file) throws IOException {
    AtomicFile.write(file, this::write);
  }

  /** Writes the rows as UTF-8, and leaves the stream open. */
  public void write(OutputStream out) throws IOException {
    out.write(String.join("", rows).getBytes(UTF_8));
    out.flush();
  }

  /** Returns, for example, {@code VADER: 812 entries; left out: 40 negated forms, 95 phrases}. */
  @Override
  public String toString() {
    StringJoiner losses = new StringJoiner(", ", "; left out: ", "").setEmptyValue("");
    omitted.forEach((reason, terms) -> losses.add(terms.size() + " " + reason.description));
    return target + ": " + size() + " entries" + losses;
  }

  private @Nullable Omission reasonToOmit(Entry entry, Lexicon lexicon) {
    if (entry.negated()) {
      return Omission.NEGATED_FORM;
    }
    if (target == Target.AFINN) {
      return null;
    }
    if (!entry.isWord()) {
      return Omission.PHRASE;
    }
    if (Character.getType(entry.term().codePointAt(0)) == Character.OTHER_SYMBOL) {
      return Omission.EMOJI;
    }
    return lexicon.rules().words(WordList.NEGATORS).contains(entry.term())
        ? Omission.NEGATOR
        : null;
  }

  private static double fullWeight(Formula formula, double[] weights) {
    double[] sizes = Arrays.stream(weights).map(Math::abs).filter(w -> w > 0).sorted().toArray();
    return formula.kind() == Formula.Kind.LISTED || sizes.length == 0
        ? formula.weight(1)
        : sizes[sizes.length - 1 - sizes.length / 100];
  }

  private void add(Entry entry, double share) {
    // The size is rounded, not the value, so that -0.5 and 0.5 go the same way.
    long steps = Math.round(Math.min(1, Math.abs(share)) * target.highest * target.stepsPerUnit);
    // A phrase of 0 still matters: it keeps its words from matching.
    if (steps == 0 && entry.isWord()) {
      omit(entry, Omission.ROUNDS_TO_ZERO);
    } else {
      double value = Math.copySign(steps / target.stepsPerUnit, share);
      rows.add(entry.term() + "\t" + Decimals.plain(value) + target.otherColumns + "\n");
    }
  }

  private void omit(Entry entry, Omission reason) {
    omitted.computeIfAbsent(reason, unused -> new ArrayList<>()).add(entry.term());
  }
}
