package dev.lexicon.core.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Match;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.AtomicFile;
import dev.lexicon.core.internal.term.Frame;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A lexicon's opinions in another program's layout, with an account of the entries that it cannot
 * hold. Neither layout holds the formula, text rules, support counts or corrections, so those
 * programs' scores differ from ours. Immutable.
 *
 * <p>Polarities are multiplied by the layout's highest value. A lexicon with no opinions but its
 * pins exports its cues too, stretched until the strongest hundredth of them reach that value.
 */
public final class LexiconExport {
  /** Why an entry is left out. */
  public enum Omission {
    /** The other program would take a cue's weight for a meaning. */
    CUE("cues"),
    /** Neither layout has keys for a term under a negation. */
    NEGATED_FORM("negated forms"),
    /** A word such as "too", which is an opinion only before another word. */
    EXCESS_WORD("words that need another"),
    /** VADER looks up single words only. */
    PHRASE("phrases"),
    /** VADER replaces an emoji with its name before it looks words up. */
    EMOJI("emoji"),
    /** VADER does not negate with a word that is in its lexicon. */
    NEGATOR("negators"),
    /** VADER does not strengthen or soften with a word that is in its lexicon. */
    BOOSTER("boosters"),
    /** A word whose value rounds to 0: AFINN has whole numbers only. */
    ROUNDS_TO_ZERO("words that round to 0");

    private final String description;

    Omission(String description) {
      this.description = description;
    }
  }

  private enum Target {
    // No raters stand behind a value, so their two columns are empty. NLTK fails on a last line
    // feed.
    VADER(4, 1e4, "\t0\t[]", ""),
    AFINN(5, 1, "", "\n");

    private final int highest;
    private final double stepsPerUnit;
    private final String otherColumns;
    private final String ending;

    Target(int highest, double stepsPerUnit, String otherColumns, String ending) {
      this.highest = highest;
      this.stepsPerUnit = stepsPerUnit;
      this.otherColumns = otherColumns;
      this.ending = ending;
    }
  }

  private final Target target;
  private final List<String> rows = new ArrayList<>();
  private final Map<Omission, List<String>> omitted = new EnumMap<>(Omission.class);

  private LexiconExport(Lexicon lexicon, Target target) {
    this.target = target;
    List<Entry> held = new ArrayList<>();
    boolean onlyCues = lexicon.opinions().stream().allMatch(Entry::pinned);
    Set<String> corrected = new HashSet<>(lexicon.corrections().removed());
    lexicon.corrections().pins().forEach(pin -> corrected.add(pin.term()));
    for (Entry entry : lexicon.entries()) {
      boolean wanted =
          entry.isOpinion()
              || (onlyCues
                  && Frame.of(entry.term()) == null
                  && !Terms.overruled(entry.term(), corrected, lexicon.rules()));
      Omission reason = wanted ? reasonToOmit(entry, lexicon.rules()) : Omission.CUE;
      if (reason == null) {
        held.add(entry);
      } else {
        omit(entry, reason);
      }
    }
    Map<Entry, Double> stretched =
        stretched(held.stream().filter(entry -> !entry.isOpinion()).toList(), lexicon);
    held.forEach(entry -> add(entry, stretched.getOrDefault(entry, entry.polarity())));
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
    out.write((String.join("\n", rows) + (rows.isEmpty() ? "" : target.ending)).getBytes(UTF_8));
    out.flush();
  }

  /** Returns, for example, {@code VADER: 812 entries; left out: 4000 cues, 95 phrases}. */
  @Override
  public String toString() {
    StringJoiner losses = new StringJoiner(", ", "; left out: ", "").setEmptyValue("");
    omitted.forEach((reason, terms) -> losses.add(terms.size() + " " + reason.description));
    return target + ": " + size() + " entries" + losses;
  }

  private @Nullable Omission reasonToOmit(Entry entry, TextRules rules) {
    if (entry.negated()) {
      return Omission.NEGATED_FORM;
    }
    if (rules.words(WordList.EXCESS_WORDS).contains(entry.term())) {
      return Omission.EXCESS_WORD;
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
    if (rules.words(WordList.NEGATORS).contains(entry.term()) || VaderWords.negates(entry.term())) {
      return Omission.NEGATOR;
    }
    return VaderWords.boosts(entry.term()) ? Omission.BOOSTER : null;
  }

  private static Map<Entry, Double> stretched(List<Entry> cues, Lexicon lexicon) {
    Scorer scorer = Scorer.of(lexicon);
    Map<Entry, Double> weights = new HashMap<>();
    cues.forEach(cue -> weights.put(cue, wholeWeight(cue, scorer)));
    double[] sizes =
        weights.values().stream().mapToDouble(Math::abs).filter(w -> w > 0).sorted().toArray();
    double full = sizes.length == 0 ? 1 : sizes[sizes.length - 1 - sizes.length / 100];
    weights.replaceAll((cue, weight) -> weight / full);
    return weights;
  }

  /** A cue adds to the cues inside it, but in AFINN a phrase replaces its words. */
  private static double wholeWeight(Entry cue, Scorer scorer) {
    Formula formula = scorer.lexicon().formula();
    double weight = formula.weight(cue.polarity());
    for (Match part : cue.isWord() ? List.<Match>of() : scorer.explain(cue.term()).matches()) {
      boolean byRule = part.negated() && !part.term().startsWith(Entry.NEGATED);
      if (!part.term().equals(cue.term())) {
        weight +=
            formula.weight(scorer.lexicon().polarity(part.term()).orElse(0))
                * (byRule ? formula.negation() : 1);
      }
    }
    return weight;
  }

  private void add(Entry entry, double share) {
    // The size is rounded, not the value, so that -0.5 and 0.5 go the same way.
    long steps = Math.round(Math.min(1, Math.abs(share)) * target.highest * target.stepsPerUnit);
    // A phrase of 0 still matters: it keeps its words from matching.
    if (steps == 0 && entry.isWord()) {
      omit(entry, Omission.ROUNDS_TO_ZERO);
    } else {
      double value = Math.copySign(steps / target.stepsPerUnit, share);
      rows.add(entry.term() + "\t" + Decimals.plain(value) + target.otherColumns);
    }
  }

  private void omit(Entry entry, Omission reason) {
    omitted.computeIfAbsent(reason, unused -> new ArrayList<>()).add(entry.term());
  }
}
