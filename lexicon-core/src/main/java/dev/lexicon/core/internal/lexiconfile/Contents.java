package dev.lexicon.core.internal.lexiconfile;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.text.TextRules;
import java.util.List;
import java.util.SortedMap;

/**
 * Everything in a lexicon file.
 *
 * @param rules how text is read
 * @param formula how polarities become a score
 * @param provenance how the lexicon was made
 * @param entries normalised, distinct and sorted
 * @param removed the terms that a person has ruled out; normalised, distinct and sorted
 * @param edits what else people did to the file
 */
public record Contents(
    TextRules rules,
    Formula formula,
    SortedMap<String, String> provenance,
    List<Entry> entries,
    List<String> removed,
    Edits edits) {

  /** Under a fitted formula, makes a cue of every entry that is not pinned. */
  public Contents {
    if (formula.kind() == Formula.Kind.FITTED) {
      entries = entries.stream().map(entry -> entry.withKind(Entry.Kind.CUE)).toList();
    }
  }
}
