package dev.lexicon.core.internal.lexiconfile;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.lexiconfile.Edit.Kind;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.text.TextRules;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What people did to a file, apart from its corrections, which are rows.
 *
 * @param settings the values that were set by hand, by the names of their rows
 * @param seen the edits of whatever this was made from. If one is no longer held, the program
 *     overruled it knowingly, so a save may replace a file that has it. They are not saved.
 * @param correctedByHand whether some correction may have been typed into a lexicon file
 */
public record Edits(
    Notes notes, Map<String, String> settings, Set<Edit> seen, boolean correctedByHand) {
  /** No edits. */
  public static final Edits NONE = of(Notes.NONE);

  static Edits of(Notes notes) {
    return new Edits(notes, Map.of(), Set.of(), false);
  }

  /** Returns every edit that is held or was seen, given the rows that these edits go with. */
  public Set<Edit> all(List<Entry> entries, List<String> removed) {
    Set<Edit> all = new LinkedHashSet<>();
    for (Entry entry : entries) {
      if (entry.pinned()) {
        all.add(new Edit(Kind.CORRECTION, entry.term(), Syntax.number(entry.polarity())));
      }
    }
    removed.forEach(term -> all.add(new Edit(Kind.CORRECTION, term, Syntax.REMOVE)));
    settings.forEach((name, value) -> all.add(new Edit(Kind.SETTING, name, value)));
    for (List<String> lines : notes.comments().values()) {
      lines.forEach(line -> all.add(new Edit(Kind.COMMENT, "", line)));
    }
    for (Notes.Column column : notes.columns()) {
      all.add(new Edit(Kind.COLUMN, column.name(), ""));
      column.cells().forEach((term, cell) -> all.add(new Edit(Kind.CELL, term, cell)));
    }
    all.addAll(seen);
    return all;
  }

  /** Returns the edits to start from, in making something out of these rows. */
  public Edits handedOn(List<Entry> entries, List<String> removed) {
    return new Edits(notes, settings, all(entries, removed), correctedByHand);
  }

  /** Returns the edits of both; where they clash, {@code later} wins. */
  public Edits and(Edits later) {
    Map<String, String> values = new LinkedHashMap<>(settings);
    values.putAll(later.settings);
    Set<Edit> both = new HashSet<>(seen);
    both.addAll(later.seen);
    return new Edits(
        notes.and(later.notes), values, both, correctedByHand || later.correctedByHand);
  }

  /** Returns the edits that are left once a program has set these rules and this formula. */
  public Edits under(TextRules rules, Formula formula) {
    Map<String, String> left = new LinkedHashMap<>(settings);
    if (!left.isEmpty()) {
      left.entrySet().retainAll(SettingRows.values(rules, formula).entrySet());
    }
    return new Edits(
        notes.rekeyed(term -> Terms.checked(term, rules)), left, seen, correctedByHand);
  }
}
