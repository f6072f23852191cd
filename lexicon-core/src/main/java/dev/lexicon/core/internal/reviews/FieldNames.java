package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.io.FileFormatException;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The names that the text, or the rating, may go by. */
public final class FieldNames {
  /** The rank of a name that is none of them. */
  static final int NO_MATCH = Integer.MAX_VALUE;

  private static final List<String> TEXT =
      List.of(
          ("text reviewtext reviewbody reviewcontent reviewstext review verifiedreviews reviews body"
                  + " content comment comments sentence tweet message feedback")
              .split(" "));
  private static final List<String> RATING =
      List.of(
          ("rating starrating stars star overall overallrating reviewrating reviewsrating reviewscore"
                  + " userrating ratings label sentiment polarity score")
              .split(" "));

  private final List<String> keys;
  private final @Nullable String stated;

  private FieldNames(@Nullable String stated, List<String> usual) {
    this.stated = stated;
    this.keys = stated == null ? usual : List.of(Cells.key(stated));
  }

  static FieldNames text(ReadOptions options) {
    return new FieldNames(options.textField(), TEXT);
  }

  static FieldNames rating(ReadOptions options) {
    return new FieldNames(options.ratingField(), RATING);
  }

  /**
   * Returns how good a name is, the best lowest. A note in brackets, "Rating (1-5)", is allowed.
   */
  int rank(String name) {
    if (name.equals(stated)) {
      return -1;
    }
    String key = name.length() > 1_000 ? "" : Cells.key(name);
    if (key.isEmpty()) {
      return NO_MATCH;
    }
    int rank = keys.indexOf(key);
    if (rank >= 0) {
      return rank;
    }
    String plain = Cells.plain(name);
    int bracket = Math.max(plain.indexOf('('), plain.indexOf('['));
    rank = bracket > 0 ? keys.indexOf(Cells.key(plain.substring(0, bracket))) : -1;
    return rank < 0 ? NO_MATCH : keys.size() + rank;
  }

  /** Returns whether the stated name is a path through an object, as "a.b" is through "a". */
  boolean liesInside(String object) {
    return stated != null && Cells.plain(stated).startsWith(Cells.plain(object) + ".");
  }

  /** Returns the index of the best name, or -1. */
  int best(List<String> names) {
    int best = -1;
    int bestRank = NO_MATCH;
    for (int i = 0; i < names.size(); i++) {
      int rank = rank(names.get(i));
      if (rank < bestRank) {
        best = i;
        bestRank = rank;
      }
    }
    return best;
  }

  static boolean isScore(String name) {
    return Cells.key(name).equals("score");
  }

  /** "Score" often counts votes, so it is not taken unasked over a name such as "Stars Given". */
  static void requireClearRating(List<String> names, ReadOptions options, String file, long line)
      throws FileFormatException {
    int best = rating(options).best(names);
    if (options.ratingField() != null
        || options.ignoreRatings()
        || best < 0
        || !isScore(names.get(best))) {
      return;
    }
    for (String name : names) {
      if (looksLikeName(name)
          && Cells.plain(name).matches(".*(stars|star(?![a-z])|(?<!ope)rating).*")) {
        throw new FileFormatException(
            file,
            line,
            "the rating could be either of "
                + list(List.of(names.get(best), name))
                + "; name the right one with ratingField(...)");
      }
    }
  }

  /** Returns the message for a field that is not among those {@code found}. */
  String missing(String role, Collection<String> found) {
    return (stated == null ? "no " + role + " field was recognised" : "no field \"" + stated + '"')
        + " among "
        + list(found)
        + "; name the right one with "
        + role
        + "Field(...)";
  }

  /** Lists field names for a message, without whatever looks more like someone's text. */
  public static String list(Collection<String> names) {
    List<String> shown =
        names.stream()
            .filter(name -> !name.isBlank())
            .limit(50)
            .map(name -> looksLikeName(name) ? name.strip() : "(" + name.length() + " characters)")
            .toList();
    return shown.toString();
  }

  /** Returns whether a cell is short and plain enough to be a column's name. */
  static boolean looksLikeName(String cell) {
    if (cell.length() > 48) {
      return false;
    }
    String name = cell.strip();
    return name.split(" ", -1).length <= 5
        && !name.matches("(?s).*(@|://|www\\.|!|\\.$).*")
        && name.chars().filter(Character::isDigit).count() < 5;
  }
}
