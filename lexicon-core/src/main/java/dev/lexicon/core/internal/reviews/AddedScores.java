package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Recognises the scores and labels that Lexicon added to a file, which are nobody's ratings. */
final class AddedScores {
  private static final Pattern SCORE = Pattern.compile("(lexicon\\d*_)?score");

  /** Finer than anyone rates, even if a spreadsheet has dropped the zeros at the end. */
  private static final Pattern FINE = Pattern.compile("-?[01][.,]\\d{3,}");

  private AddedScores() {}

  /** Returns their fields. */
  static List<String> in(FieldSample sample) {
    List<String> fields = new ArrayList<>();
    for (String score : sample.names()) {
      String label = score.replace("score", "label");
      if (SCORE.matcher(score).matches() && agree(sample.values(score), sample.values(label))) {
        fields.addAll(List.of(score, label));
      }
    }
    return fields;
  }

  /** The sign tells a score from a classifier's confidence. */
  private static boolean agree(List<String> scores, List<String> labels) {
    for (int i = 0; i < scores.size(); i++) {
      double score = Cells.number(scores.get(i));
      boolean fits =
          switch (labels.get(i)) {
            case "POSITIVE" -> score >= 0 && score <= 1;
            case "NEGATIVE" -> score <= 0 && score >= -1;
            case "NEUTRAL", "NO_EVIDENCE" -> Math.abs(score) <= 1;
            case "" -> scores.get(i).isEmpty();
            default -> false;
          };
      if (!fits) {
        return false;
      }
    }
    return scores.stream().anyMatch(FINE.asMatchPredicate());
  }
}
