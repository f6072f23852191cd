package dev.lexicon.core.internal.term;

import static dev.lexicon.core.internal.term.Marks.COVERED;
import static dev.lexicon.core.internal.term.Marks.LEADS;
import static dev.lexicon.core.internal.term.Marks.SPENT;

import dev.lexicon.core.internal.term.TermFinder.CueVisitor;

/** Finds the cues that are a word in a {@link Frame}, once a text's opinions are known. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record FrameFinder(TermTable table, int[] ids, int from, int to, byte[] marks) {
  /** An opinion that the rules leave less of is only supposed or past, and frames no word. */
  private static final float ASSERTED = 0.45f;

  /** Visits the cues beside the opinions from some match on. */
  void visit(Opinions opinions, int firstMatch, CueVisitor visitor) {
    for (int match = firstMatch; match < opinions.size(); match++) {
      float force = opinions.force(match);
      if (Math.abs(force) >= ASSERTED) {
        // Modifiers and negators belong to the opinion.
        int before = opinions.firstToken(match) - 1;
        while (before >= from && (marks[before - from] & (SPENT | LEADS)) != 0) {
          before--;
        }
        int after = opinions.lastToken(match) + 1;
        visit(before, force > 0 ? Frame.BEFORE_PRAISE : Frame.BEFORE_COMPLAINT, visitor);
        visit(after, force > 0 ? Frame.AFTER_PRAISE : Frame.AFTER_COMPLAINT, visitor);
      }
    }
  }

  private void visit(int token, Frame frame, CueVisitor visitor) {
    if (token >= from
        && token < to
        && (marks[token - from] & (SPENT | COVERED)) == 0
        && table.mayPair(ids[token], frame.id()) != 0) {
      int cue = table.cues[2 * table.child(ids[token], frame.id())];
      if (cue >= 0) {
        visitor.visit(cue, token, token);
      }
    }
  }
}
