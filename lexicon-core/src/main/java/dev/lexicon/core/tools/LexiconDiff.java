package dev.lexicon.core.tools;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.term.Rescaling;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What differs between two lexicons: opinions, cues, settings, and the labels they give. Support
 * counts and the record of how each was made are not compared. Immutable and thread-safe.
 */
public final class LexiconDiff {
  private static final int LINES_SHOWN = 20;
  private static final int LINE_WIDTH = 200;

  private final Lexicon before;
  private final Lexicon after;
  private final List<TermChange> terms;
  private final List<TermChange> cues;

  private LexiconDiff(Lexicon before, Lexicon after) {
    this.before = before;
    this.after = after;
    Map<String, Entry> earlier = Conversion.respelled(before, after.rules());
    // A lexicon that is all cues has nothing else to compare.
    boolean allCues = after.formula().kind() == Formula.Kind.FITTED;
    this.terms = changes(earlier, entry -> allCues || entry.isOpinion());
    this.cues = changes(earlier, entry -> !allCues && !entry.isOpinion());
  }

  /** Compares two lexicons, which may differ in formula and text rules too. */
  public static LexiconDiff between(Lexicon before, Lexicon after) {
    return new LexiconDiff(before, after);
  }

  /**
   * Returns every opinion that was added, dropped, moved, pinned or unpinned, largest shift first.
   * Under a fitted formula, whose rows are all cues, those count as opinions here.
   */
  public List<TermChange> terms() {
    return terms;
  }

  /** Returns the opinions that only the later lexicon has. */
  public List<TermChange> added() {
    return terms.stream().filter(change -> change.before().isEmpty()).toList();
  }

  /** Returns the opinions that only the earlier lexicon has. */
  public List<TermChange> dropped() {
    return terms.stream().filter(change -> change.after().isEmpty()).toList();
  }

  /** Returns the opinions whose sign changed. */
  public List<TermChange> flipped() {
    return terms.stream().filter(TermChange::flipped).toList();
  }

  /** Returns every cue that was added, dropped or weighted anew, largest shift first. */
  public List<TermChange> cues() {
    return cues;
  }

  /** Returns a line for each difference in the formula, the text rules or the removed terms. */
  public List<String> settings() {
    List<String> lines = new ArrayList<>();
    Formula old = before.formula();
    Formula now = after.formula();
    compare(lines, "formula", old.kind(), now.kind());
    compare(lines, "scale", old.scale(), now.scale());
    compare(lines, "negation", old.negation(), now.negation());
    compare(lines, "neutral-band", old.neutralBand(), now.neutralBand());
    compare(lines, "negated-praise", old.negatedPraise(), now.negatedPraise());
    compare(lines, "cue-length", old.cueLength(), now.cueLength());
    compare(lines, "damping", old.damping(), now.damping());
    compare(lines, "relief", old.relief(), now.relief());
    TextRules oldRules = before.rules();
    TextRules rules = after.rules();
    compare(
        lines, "language", oldRules.language().toLanguageTag(), rules.language().toLanguageTag());
    for (WordList list : WordList.values()) {
      if (list.affectsScores()) {
        compareWords(lines, list.key(), oldRules.words(list), rules.words(list));
      }
    }
    compareWords(
        lines,
        "removed terms",
        Set.copyOf(before.corrections().removed()),
        Set.copyOf(after.corrections().removed()));
    return List.copyOf(lines);
  }

  /** Returns whether no opinion, cue or setting differs, so that every score is the same. */
  public boolean isEmpty() {
    return terms.isEmpty() && cues.isEmpty() && settings().isEmpty();
  }

  /** Returns the reviews whose label changes, in order. The corpus must stay open meanwhile. */
  public Stream<LabelChange> labelChanges(Corpus reviews) {
    return labelChanges(reviews.reviews().map(Review::text));
  }

  /** Returns the texts whose label changes. They are scored as the result is read. */
  public Stream<LabelChange> labelChanges(Stream<String> texts) {
    Scorer earlier = Scorer.of(before);
    Scorer later = Scorer.of(after);
    return texts
        .map(
            text -> {
              Checks.notInterrupted();
              return new LabelChange(text, earlier.score(text), later.score(text));
            })
        .filter(change -> change.before().label() != change.after().label());
  }

  /** Returns the counts, the opinions that changed most, the cues in one line, and the settings. */
  @Override
  public String toString() {
    List<String> lines = new ArrayList<>();
    lines.add("opinions: " + counts(terms) + ", of which " + flipped().size() + " flipped");
    terms.stream().limit(LINES_SHOWN).forEach(change -> lines.add("  " + change));
    if (terms.size() > LINES_SHOWN) {
      lines.add("  and " + (terms.size() - LINES_SHOWN) + " more");
    }
    lines.add("cues: " + counts(cues));
    for (String line : settings()) {
      int cut = line.indexOf(", ", LINE_WIDTH);
      lines.add(cut < 0 ? line : line.substring(0, cut) + " and more");
    }
    return String.join("\n", lines);
  }

  private static String counts(List<TermChange> changes) {
    long added = changes.stream().filter(change -> change.before().isEmpty()).count();
    long dropped = changes.stream().filter(change -> change.after().isEmpty()).count();
    return added
        + " added, "
        + dropped
        + " dropped, "
        + (changes.size() - added - dropped)
        + " changed";
  }

  private List<TermChange> changes(Map<String, Entry> earlier, Predicate<Entry> wanted) {
    Map<String, Entry> unmatched = new HashMap<>(earlier);
    unmatched.values().removeIf(wanted.negate());
    List<TermChange> changes = new ArrayList<>();
    for (Entry entry : after.entries().stream().filter(wanted).toList()) {
      Entry old = unmatched.remove(entry.term());
      if (old == null || differ(rescaled(old), entry)) {
        changes.add(change(entry.term(), old, entry));
      }
    }
    unmatched.forEach((term, old) -> changes.add(change(term, old, null)));
    changes.sort(
        Comparator.<TermChange>comparingDouble(change -> -Math.abs(change.shift()))
            .thenComparing(TermChange::term, Terms.ORDER));
    return List.copyOf(changes);
  }

  private static boolean differ(Entry old, Entry now) {
    return old.polarity() != now.polarity()
        || old.subjectivity() != now.subjectivity()
        || old.pinned() != now.pinned();
  }

  private TermChange change(String term, @Nullable Entry old, @Nullable Entry now) {
    double shift =
        (now == null ? 0 : now.polarity()) - (old == null ? 0 : rescaled(old).polarity());
    return new TermChange(
        term, Optional.ofNullable(old), Optional.ofNullable(now), Math.round(shift * 1e4) / 1e4);
  }

  private Entry rescaled(Entry old) {
    return Rescaling.of(old, before.formula(), after.formula());
  }

  private static void compare(List<String> lines, String name, Object old, Object now) {
    if (!old.equals(now)) {
      lines.add(name + ": " + old + " -> " + now);
    }
  }

  private static void compareWords(
      List<String> lines, String name, Set<String> old, Set<String> now) {
    Set<String> changes = new TreeSet<>();
    now.stream().filter(word -> !old.contains(word)).forEach(word -> changes.add("+" + word));
    old.stream().filter(word -> !now.contains(word)).forEach(word -> changes.add("-" + word));
    if (!changes.isEmpty()) {
      lines.add(name + ": " + String.join(", ", changes));
    }
  }
}
