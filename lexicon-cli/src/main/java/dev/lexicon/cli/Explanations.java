package dev.lexicon.cli;

import static java.util.stream.Collectors.joining;

import dev.lexicon.core.Explanation;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Match;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.internal.json.ScoreJson;
import java.util.ArrayList;
import java.util.List;

/** Shows a score with its reasons. */
final class Explanations {
  private Explanations() {}

  static Result of(String lead, String text, Scorer scorer, String tail) {
    Explanation why = scorer.explain(text);
    Lexicon lexicon = scorer.lexiconFor(text).orElse(null);
    List<List<String>> rows = new ArrayList<>();
    for (Match match : why.opinions()) {
      String words = text.substring(match.start(), match.end());
      rows.add(
          List.of(
              "  " + Words.signed(match.contribution()),
              words + (match.negated() ? " (negated)" : "")));
    }
    if (Math.abs(why.cueContribution())
        >= (why.label() == Label.NEUTRAL && rows.isEmpty() ? 0.05 : 0.005)) {
      rows.add(
          List.of(
              "  " + Words.signed(why.cueContribution()),
              "other words, which tend to come in "
                  + (why.cueContribution() > 0 ? "good" : "bad")
                  + " reviews"));
    }
    String verdict =
        Words.sentence(why.sentiment())
            + (lexicon == null
                ? ": it is not in "
                    + scorer.lexicons().stream().map(LexiconFlag::language).collect(joining(" or "))
                : !why.opinions().isEmpty()
                    ? ", because of"
                    : ": it holds no opinion that the lexicon knows");
    return new Result()
        .say(
            lead
                + '"'
                + text.strip()
                + "\"\n  "
                + verdict
                + (rows.isEmpty() ? "" : "\n" + Words.table("><", rows))
                + tail)
        .put("text", text)
        .put("score", why.value())
        .put("label", why.label())
        .put("language", lexicon == null ? null : lexicon.rules().language().toLanguageTag())
        .put("reasons", new Result.Json(ScoreJson.reasons(text, why.opinions())))
        .put("cues", why.cueContribution());
  }
}
