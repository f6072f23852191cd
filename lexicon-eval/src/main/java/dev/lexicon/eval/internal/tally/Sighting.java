package dev.lexicon.eval.internal.tally;

import dev.lexicon.core.Match;
import dev.lexicon.core.Sentence;
import dev.lexicon.eval.internal.tally.Stance.Remark;
import java.util.List;
import java.util.Optional;

/**
 * A sentence that could be quoted for a remark.
 *
 * @param doubts how many signs there are that it is misread, or would not be plain by itself
 */
public record Sighting(Remark remark, int start, int end, int doubts) {
  private static final int MAX_LENGTH = 300;
  private static final int SHORT = 25;
  private static final int LONG = 110;
  private static final int NEAR = 16;

  /** Returns a remark's sentence, unless it is too long to quote. */
  public static Optional<Sighting> of(Remark remark, String text, List<Sentence> sentences) {
    Match lead = remark.lead();
    int from = Math.min(remark.mention().start(), lead.start());
    int to = Math.max(remark.mention().end(), lead.end());
    Sentence first = around(from, sentences);
    Sentence last = around(to - 1, sentences);
    int start = Math.min(from, first.start());
    int end = Math.max(to, last.end());
    if (end - start > MAX_LENGTH) {
      return Optional.empty();
    }
    int gap =
        Math.max(remark.mention().start(), lead.start())
            - Math.min(remark.mention().end(), lead.end());
    boolean opposed =
        remark.mention().opinions().stream()
            .anyMatch(other -> other.contribution() * lead.contribution() < 0);
    int doubts =
        (last.sentiment().label() == remark.mention().sentiment().label() ? 0 : 3)
            + (opposed ? 2 : 0)
            + (lead.negated() ? 1 : 0)
            + (first.equals(last) ? 0 : 1)
            + (text.charAt(end - 1) == '?' ? 2 : 0)
            + (end - start < SHORT ? 1 : 2 * Math.max(0, end - start - LONG / 2) / LONG)
            + Math.min(3, Math.max(0, gap) / NEAR)
            + (Character.isLowerCase(text.charAt(start)) ? 1 : 0)
            + (hasInnerCapital(text, start, end) ? 2 : 0);
    return Optional.of(new Sighting(remark, start, end, doubts));
  }

  /** Returns it with more doubts. */
  public Sighting doubted(int more) {
    return new Sighting(remark, start, end, doubts + more);
  }

  private static Sentence around(int offset, List<Sentence> sentences) {
    int low = 0;
    for (int high = sentences.size() - 1; low < high; ) {
      int middle = (low + high + 1) >>> 1;
      if (sentences.get(middle).start() <= offset) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return sentences.get(low);
  }

  /** It begins a name, which will be masked or is a rival's, or a sentence that ran on. */
  private static boolean hasInnerCapital(String text, int start, int end) {
    for (int i = start + 1; i < end - 1; i++) {
      if (Character.isUpperCase(text.charAt(i)) && Character.isLetter(text.charAt(i + 1))) {
        return true;
      }
    }
    return false;
  }
}
