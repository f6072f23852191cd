package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.Cells;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a rating or a label as people write it. */
public final class RatingParser {
  private static final Set<String> MISSING =
      Set.of(
          "", "-", "na", "n/a", "#n/a", "<na>", "nan", "null", "\\n", "none", "unrated", "unsup");
  private static final Set<String> POSITIVE =
      words("positive pos good true positiv positivo positiva positif positief 正面 好评 积极");
  private static final Set<String> NEGATIVE =
      words("negative neg bad false negativ negativo negativa négatif négative negatief 负面 差评 消极");
  private static final Set<String> NEUTRAL =
      words("neutral neu mixed neutro neutra neutre neutrale neutraal 中性 中评");

  private static final Set<String> YES =
      words("yes y t ja oui sí sì si sim 是 recommended recommend thumbsup like liked 👍");
  private static final Set<String> NO =
      words(
          "no n f nein non não nao nee 否 notrecommended notrecommend thumbsdown dislike disliked 👎");

  private static final String NUMBER = "([+-]?\\d+(?:[.,]\\d+)?)";
  private static final String STARS =
      "(?:[ -]*(?:stars?|stern(?:en?)?|[eé]toiles?|estrell?as?|stell[ae]|ster(?:ren)?|points?"
          + "|[星分★⭐*]\uFE0F?))?";
  private static final String OUT_OF = " *(?:/|out of|of|von|sur|de|su|van|uit) *";
  private static final Pattern WRITTEN =
      Pattern.compile(
          "(?:rated )?" + NUMBER + STARS + "(?:" + OUT_OF + NUMBER + STARS + "|( *%))?");
  private static final Pattern DRAWN = Pattern.compile("([★⭐]+)(☆*)");

  /** A survey's "5 - Excellent" or "1 (poor)". */
  private static final Pattern CAPTIONED =
      Pattern.compile("(\\d{1,2}) *[-–=:(] *\\p{L}[\\p{L} ]+\\)?");

  private static final int MAX_LENGTH = 64;

  private RatingParser() {}

  private static Set<String> words(String list) {
    return Set.of(list.split(" "));
  }

  /** Returns the rating, {@link Rating#NONE} for a missing one, or null for anything else. */
  public static @Nullable Rating parse(String field) {
    Rating rating = parseAnywhere(field);
    if (rating != null || field.length() > MAX_LENGTH) {
      return rating;
    }
    Matcher captioned = CAPTIONED.matcher(Cells.plain(field));
    if (captioned.matches()) {
      return Rating.number(Cells.number(captioned.group(1)));
    }
    String answer = Cells.plain(field).replace(" ", "").replace("_", "").replace("-", "");
    return YES.contains(answer) ? Rating.label(1) : NO.contains(answer) ? Rating.label(-1) : null;
  }

  /** Leaves out answers such as "no", which are ratings only in a field that is known to rate. */
  static @Nullable Rating parseAnywhere(String field) {
    if (isOneDigit(field)) {
      return Rating.number(field.charAt(0) - '0');
    }
    if (field.length() > MAX_LENGTH) {
      return field.isBlank() ? Rating.NONE : null;
    }
    Rating rating = usualForm(Cells.plain(field));
    if (rating != null) {
      return rating;
    }
    double number = Cells.number(field);
    return Double.isNaN(number) ? null : Rating.number(number);
  }

  /** Nearly every rating is written as "4" or "4.0". */
  private static boolean isOneDigit(String field) {
    return (field.length() == 1 || (field.length() == 3 && field.endsWith(".0")))
        && field.charAt(0) >= '0'
        && field.charAt(0) <= '9';
  }

  private static @Nullable Rating usualForm(String cell) {
    String text = cell.endsWith(".") ? cell.substring(0, cell.length() - 1) : cell;
    boolean graded = text.startsWith("very ") || text.startsWith("extremely ");
    String label = graded ? text.substring(text.indexOf(' ') + 1) : text;
    if (POSITIVE.contains(label) || NEGATIVE.contains(label) || NEUTRAL.contains(label)) {
      return Rating.label(POSITIVE.contains(label) ? 1 : NEGATIVE.contains(label) ? -1 : 0);
    }
    if (MISSING.contains(text)) {
      return Rating.NONE;
    }
    Matcher written = WRITTEN.matcher(text);
    if (written.matches()) {
      double value = Cells.number(written.group(1));
      if (written.group(2) == null && written.group(3) == null) {
        return Rating.number(value);
      }
      double outOf = written.group(2) == null ? 100 : Cells.number(written.group(2));
      return outOf > 0 && value >= 0 && value <= outOf
          ? new Rating(Rating.Kind.NUMBER, value, outOf)
          : null;
    }
    Matcher drawn = DRAWN.matcher(text.replace("\uFE0F", ""));
    return drawn.matches()
        ? new Rating(Rating.Kind.NUMBER, drawn.end(1), drawn.group(2).isEmpty() ? 0 : drawn.end())
        : null;
  }
}
