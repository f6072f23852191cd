package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.io.FileFormatException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Chooses the text field by its name and its values, and asks where two fit. */
final class TextChoice {
  /** What a field's values are, the least like text first. */
  private enum Content {
    CODES,
    NOTHING,
    FEW_WORDS,
    TEXT
  }

  /** A number, a count such as "120 reviews", an id, a date or a link. */
  private static final Pattern CODE =
      Pattern.compile("[\\d\\s\\p{Punct}]*+|\\d[\\d,.]*+ \\p{Alpha}++|(?=.*(\\d|://))\\p{Graph}++");

  /** Names of prose that is not the reviewer's opinion. */
  private static final Pattern OTHER_PROSE = Pattern.compile("reply|address|name");

  private static final int LONGEST_CODE = 300;

  private static final int LONGEST_CATEGORY = 20;

  private TextChoice() {}

  /**
   * Returns the field, then any that stand in for it in records that lack it; nothing if no name
   * matches.
   */
  static List<String> of(
      FieldSample sample, FieldNames wanted, KeptFields kept, String file, long line)
      throws FileFormatException {
    List<String> named = sample.matching(wanted);
    if (named.isEmpty() || wanted.isStated()) {
      return stated(sample, wanted, file, line);
    }
    String best = named.get(0);
    Content held = content(sample, best);
    for (String name : named.subList(1, named.size())) {
      if (content(sample, name).compareTo(held) > 0) {
        best = name;
        held = content(sample, name);
      }
    }
    if (held == Content.CODES) {
      throw new FileFormatException(
          file,
          line,
          FieldNames.list(List.of(best))
              + " holds numbers or codes, so "
              + wanted.missing(sample.names()));
    }
    List<String> chosen = new ArrayList<>(List.of(best));
    List<String> rivals = new ArrayList<>(chosen);
    for (String name : named) {
      if (name.equals(best)) {
        continue;
      }
      if (!sample.meet(best, name) && content(sample, name) != Content.CODES) {
        chosen.add(name);
      } else if (content(sample, name) == Content.TEXT && addsTo(sample, name, best)) {
        rivals.add(name);
      }
    }
    if (held == Content.FEW_WORDS) {
      // Labels or a category under a name such as "feedback", beside prose under an unusual one.
      sample.names().stream()
          .filter(name -> !kept.isDate(name) && isProse(sample, name))
          .forEach(rivals::add);
    }
    if (rivals.size() > 1) {
      throw new FileFormatException(file, line, wanted.either(rivals));
    }
    return chosen;
  }

  /** Returns the fields that a stated name means, unless a record has two that it fits as well. */
  static List<String> stated(FieldSample sample, FieldNames wanted, String file, long line)
      throws FileFormatException {
    List<String> named = sample.matching(wanted);
    if (named.size() > 1
        && wanted.rank(named.get(0)) == wanted.rank(named.get(1))
        && sample.meet(named.get(0), named.get(1))) {
      throw new FileFormatException(file, line, wanted.either(named));
    }
    return named;
  }

  /** Returns whether any field with a matching name holds words. */
  static boolean anyIn(FieldSample sample, FieldNames wanted) {
    return sample.matching(wanted).stream()
        .anyMatch(name -> content(sample, name).compareTo(Content.FEW_WORDS) >= 0);
  }

  private static Content content(FieldSample sample, String name) {
    int filled = 0;
    int words = 0;
    int labels = 0;
    Set<String> distinct = new HashSet<>();
    int longest = 0;
    for (String value : sample.values(name)) {
      if (!value.isBlank() && !ReviewText.isPlaceholder(name, value)) {
        filled++;
        distinct.add(value);
        longest = Math.max(longest, value.length());
        if (!isCode(value.strip())) {
          words++;
          labels += RatingParser.parse(value) == null ? 0 : 1;
        }
      }
    }
    if (words == 0) {
      boolean letters = distinct.stream().anyMatch(v -> v.chars().anyMatch(Character::isLetter));
      return filled == 0
          ? Content.NOTHING
          : letters && name.equals("text") ? Content.FEW_WORDS : Content.CODES;
    }
    boolean category = longest <= LONGEST_CATEGORY && distinct.size() * 10 <= filled;
    // Many an app's reviews say only "Good", but not all of them.
    return 2 * words >= filled && labels < words && !category ? Content.TEXT : Content.FEW_WORDS;
  }

  private static boolean isCode(String value) {
    return value.length() <= LONGEST_CODE
        && (value.indexOf(' ') < 0 || !Character.isLetter(value.charAt(0)))
        && CODE.matcher(value).matches();
  }

  /** Returns whether most of a field's values differ, and have several words. */
  private static boolean isProse(FieldSample sample, String name) {
    List<String> values = sample.values(name);
    long sentences =
        values.stream().filter(v -> v.strip().split(" ", 3).length > 2).distinct().count();
    return 2 * sentences > values.size()
        && !OTHER_PROSE.matcher(Cells.key(name)).find()
        && content(sample, name) == Content.TEXT;
  }

  /** Returns whether a field says anything that another does not, case and marks aside. */
  private static boolean addsTo(FieldSample sample, String name, String other) {
    List<String> values = sample.values(name);
    List<String> others = sample.values(other);
    for (int i = 0; i < values.size(); i++) {
      if (!values.get(i).isBlank() && !Cells.key(values.get(i)).equals(Cells.key(others.get(i)))) {
        return true;
      }
    }
    return false;
  }
}
