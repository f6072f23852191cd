package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.io.FileFormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Chooses the rating field by its name and its values, and asks where two fit and disagree. */
final class RatingChoice {
  private static final Pattern STARS = Pattern.compile("stars|star(?![a-z])|(?<!ope)rating");
  private static final Pattern OWN =
      Pattern.compile("review|user|author|customer|guest|given|^my|^your");
  private static final Pattern SUMMED =
      Pattern.compile("count|num|avg|average|mean|max|best|worst|scale|vote|help|id$");

  /** A greater number is a count or a date. */
  private static final int HIGHEST = 100;

  private final FieldSample sample;
  private final FieldNames wanted;
  private final RatingMap meanings;

  private RatingChoice(FieldSample sample, ReadOptions options) {
    this.sample = sample;
    wanted = FieldNames.rating(options);
    meanings = options.ratings();
  }

  /**
   * Returns the field, then any that stand in for it in records that lack it; nothing if there is
   * none, or if ratings are ignored.
   */
  static List<String> of(FieldSample sample, ReadOptions options, String file, long line)
      throws FileFormatException {
    if (options.ignoreRatings()) {
      return List.of();
    }
    RatingChoice choice = new RatingChoice(sample, options);
    return choice.wanted.isStated()
        ? TextChoice.stated(sample, choice.wanted, file, line)
        : choice.usual(file, line);
  }

  private List<String> usual(String file, long line) throws FileFormatException {
    List<String> all = sample.matching(wanted);
    List<String> named = all.stream().filter(name -> !FieldNames.isLastResort(name)).toList();
    if (named.isEmpty()) {
      named = all.stream().filter(name -> isScore(name) || fits(name)).limit(1).toList();
    }
    if (named.isEmpty()) {
      return named;
    }
    // Where no field fits, the first is read, so that the error can say what it holds.
    String best = named.stream().filter(this::fits).findFirst().orElse(named.get(0));
    List<String> chosen = new ArrayList<>(List.of(best));
    List<String> rivals = new ArrayList<>(chosen);
    for (String name : sample.names()) {
      if (name.equals(best)) {
        continue;
      }
      if (named.contains(name) && !sample.meet(best, name)) {
        chosen.add(name);
      } else if (isRival(name, best) && fits(name) && !followsFrom(name, best)) {
        rivals.add(name);
      }
    }
    if (rivals.size() > 1) {
      throw new FileFormatException(file, line, wanted.either(rivals));
    }
    return chosen;
  }

  private static boolean isScore(String name) {
    return Cells.key(name).equals("score");
  }

  /** A name such as "food_rating" only competes with a field that is itself in doubt. */
  private boolean isRival(String name, String best) {
    if (isScore(name)) {
      // It often counts votes, or is a model's confidence.
      List<Rating> scores = present(name);
      return scores.stream().allMatch(score -> score.value() >= 1 && score.value() <= 10)
          && (scores.stream().distinct().count() > 1 || isAverage(best));
    }
    if (wanted.matches(name)
        && !FieldNames.isLastResort(name)
        && (wanted.hasNote(best) || !wanted.hasNote(name))) {
      return true;
    }
    String plain = Cells.plain(name);
    boolean stars = STARS.matcher(plain).find();
    return (stars || plain.contains("score"))
        && FieldNames.looksLikeName(name)
        && !SUMMED.matcher(plain).find()
        && ((stars && FieldNames.isLastResort(best))
            || (!isAverage(name) && (isAverage(best) || OWN.matcher(plain).find())));
  }

  /** Returns whether a field's numbers have fractions, or are all the same and not extreme. */
  private boolean isAverage(String name) {
    List<Rating> ratings = present(name);
    return ratings.stream().anyMatch(rating -> rating.value() % 1 != 0)
        || (ratings.size() > 2
            && ratings.stream().allMatch(r -> r.value() == 4 || r.value() == 3)
            && ratings.stream().distinct().count() == 1);
  }

  /** Returns whether most of a field's values are ratings. */
  private boolean fits(String name) {
    int balance = 0;
    for (String value : sample.values(name)) {
      Rating rating = meanings.parse(value);
      boolean odd = rating == null || Math.abs(rating.value()) > HIGHEST;
      balance += odd ? -3 : Objects.equals(rating, Rating.NONE) ? 0 : 1;
    }
    return balance > 0;
  }

  private List<Rating> ratings(String name) {
    return sample.values(name).stream()
        .map(value -> Objects.requireNonNullElse(meanings.parse(value), Rating.NONE))
        .toList();
  }

  private List<Rating> present(String name) {
    return ratings(name).stream().filter(Rating::isPresent).toList();
  }

  /** Returns whether a field repeats another, or holds classes that were cut from it. */
  private boolean followsFrom(String name, String best) {
    List<Rating> derived = ratings(name);
    List<Rating> source = ratings(best);
    boolean same = true;
    boolean ordered = true;
    boolean sameSides = true;
    for (int i = 0; i < derived.size(); i++) {
      if (!derived.get(i).isPresent()) {
        continue;
      }
      if (!source.get(i).isPresent()) {
        return false;
      }
      same &= derived.get(i).value() == source.get(i).value();
      sameSides &=
          derived.get(i).isLabel()
              && RatingScale.STARS.holds(source.get(i))
              && RatingScale.STARS.sign(source.get(i)) == derived.get(i).value();
      for (int k = 0; k < derived.size() && ordered; k++) {
        ordered =
            !derived.get(k).isPresent()
                || derived.get(i).value() <= derived.get(k).value()
                || source.get(i).value() > source.get(k).value();
      }
    }
    List<Rating> classes = present(name);
    boolean coarse =
        classes.stream().distinct().count() > 1
            && classes.stream().allMatch(rating -> Math.abs(rating.value()) <= 2);
    return same || ((sameSides || (ordered && coarse)) && !isAverage(best));
  }
}
