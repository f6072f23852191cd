package dev.lexicon.core.internal.lexiconfile;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.lexiconfile.Edit.Kind;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What the row {@code #original} records of the table, to show the edits that no single row shows.
 * The checksums do not depend on the order of the rows.
 */
final class RowSums {
  private static final String ROWS = "#rows";
  private static final String TERMS = "#terms";
  private static final String CORRECTIONS = "#corrections";
  private static final String SUBJECTIVITY = "#subjectivity";

  private final int rows;
  private int corrected;
  private int terms;
  private int corrections;
  private int subjectivity;
  private boolean subjectivityIsExact;

  RowSums(List<Entry> entries, List<String> removed) {
    rows = entries.size() + removed.size();
    for (Entry entry : entries) {
      terms += Originals.checksum(entry.term());
      if (entry.pinned()) {
        addCorrection(entry.term(), Syntax.number(entry.polarity()));
      } else if (entry.subjectivity() != 0) {
        subjectivity += Originals.checksum(entry.term() + Syntax.number(entry.subjectivity()));
        subjectivityIsExact |= !Rounding.gives(entry.subjectivity(), entry.subjectivity(), 3);
      }
    }
    for (String term : removed) {
      terms += Originals.checksum(term);
      addCorrection(term, Syntax.REMOVE);
    }
  }

  private void addCorrection(String term, String value) {
    corrected++;
    corrections += Originals.checksum(term + value);
  }

  /** Returns the items for the record. Like settings, corrections made by hand have no original. */
  String describe(boolean correctedByHand) {
    return Originals.item(ROWS, Integer.toString(rows))
        + Originals.item(TERMS, Integer.toHexString(terms))
        + (correctedByHand ? "" : Originals.item(CORRECTIONS, Integer.toHexString(corrections)))
        + Originals.item(SUBJECTIVITY, Integer.toHexString(subjectivity));
  }

  boolean correctedByHand(Originals originals) {
    return corrected > 0 && !originals.value(CORRECTIONS).equals(Integer.toHexString(corrections));
  }

  /** Returns what else was done to the table; {@code respelled} if a word list may change terms. */
  Set<Edit> untraced(Originals originals, boolean respelled) {
    Set<Edit> edits = new HashSet<>();
    double missing = originals.number(ROWS) - rows;
    boolean otherTerms = !respelled && differs(originals, TERMS, terms);
    if (missing > 0 || (missing == 0 && otherTerms)) {
      edits.add(new Edit(Kind.MISSING_ROWS, "", Long.toString(Math.max(1, (long) missing))));
    } else if (-missing > corrected) {
      edits.add(Edit.untraced("an added row that is no pin (to pin it, empty its \"original\")"));
    } else if (!respelled
        && !correctedByHand(originals)
        && subjectivityIsExact
        && differs(originals, SUBJECTIVITY, subjectivity)) {
      edits.add(
          Edit.untraced(
              "a changed subjectivity (it is learned; to overrule a cue, give it a polarity)"));
    }
    return edits;
  }

  private static boolean differs(Originals originals, String name, int sum) {
    return !originals.value(name).isEmpty()
        && !originals.value(name).equals(Integer.toHexString(sum));
  }
}
