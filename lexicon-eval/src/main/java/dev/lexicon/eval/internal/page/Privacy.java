package dev.lexicon.eval.internal.page;

import dev.lexicon.eval.internal.findings.TermFacts;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** What of the users' text may go into the page. */
public record Privacy(boolean quotesText, boolean masksDetails, UnaryOperator<String> redaction) {
  /** Returns a text as the caller's redaction leaves it. */
  public String redact(String text) {
    return Objects.requireNonNull(
        redaction.apply(text), "the redaction returned null; return \"\" to leave a text out");
  }

  /** Returns a term as it may be shown, on one line; empty if it must be left out. */
  String name(TermFacts term) {
    return name(term.entry().term());
  }

  /** Older and hand-made lexicons may hold details that no learner would take. */
  public String name(String term) {
    return masksDetails && DetailMasks.isInTerm(term)
        ? ""
        : redact(term).replace('\t', ' ').replace('\n', ' ').strip();
  }
}
