package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.io.FileFormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Chooses the rating field by its name and its values, and asks where two fit and disagree. */
final class RatingChoice {
  private static final Pattern STARS = Pattern.compile("stars|star(?![a-z])|(?<!ope)rating");
  private static final Pattern OWN =
      Pattern.compile(
          "review|user|author|customer(?!.?(service|support|care))|guest|given|^my|^your");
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
    List<String> added = AddedScores.in(sample);
    List<String> all =
        sample.matching(wanted).stream().filter(name -> !added.contains(name)).toList();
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
      if (name.equals(best) || added.contains(name)) {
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
    String plain = Cells.plain(name);
    boolean own = OWN.matcher(plain).find();
    if (wanted.matches(name)
        && !FieldNames.isLastResort(name)
        && (wanted.hasNote(best) || !wanted.hasNote(name))) {
      // An average of stars does not compete with whole ones, but 7.9 may beside a hotel's class.
      boolean averageOfStars = isAverage(name) && !own && scale(name).best() <= 5;
      return !averageOfStars || isAverage(best) || !scale(best).equals(RatingScale.STARS);
    }
    boolean stars = STARS.matcher(plain).find();
    return (stars || plain.contains("score"))
        && FieldNames.looksLikeName(name)
        && !SUMMED.matcher(plain).find()
        && ((stars && FieldNames.isLastResort(best))
            || (!isAverage(name) && (isAverage(best) || own)));
  }

  /**
   * Returns whether a field's numbers are finer than halves, are halves that lie close together, or
   * are all the same and not extreme.
   */
  private boolean isAverage(String name) {
    double[] values = present(name).stream().mapToDouble(Rating::value).toArray();
    double mean = DoubleStream.of(values).average().orElse(0);
    double variance = DoubleStream.of(values).map(v -> (v - mean) * (v - mean)).average().orElse(0);
    return DoubleStream.of(values).anyMatch(v -> v % 0.5 != 0 || (v % 1 != 0 && variance < 1))
        || (values.length > 2 && variance == 0 && (mean == 3 || mean == 4));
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

  private RatingScale scale(String name) {
    ScaleEvidence evidence = new ScaleEvidence();
    present(name).forEach(evidence::add);
    return evidence.likeliestScale();
  }

  /** Returns whether a field repeats another, or says much the same on another scale. */
  private boolean followsFrom(String name, String best) {
    List<Rating> derived = ratings(name);
    List<Rating> source = ratings(best);
    RatingScale own = scale(name);
    RatingScale other = scale(best);
    boolean same = true;
    // For each side, above 0 if over a third of its records are contradicted.
    int[] contradicted = new int[3];
    for (int i = 0; i < derived.size(); i++) {
      if (derived.get(i).isPresent()) {
        boolean rated = source.get(i).isPresent();
        same &= rated && derived.get(i).value() == source.get(i).value();
        int side = own.sign(derived.get(i));
        contradicted[side + 1] += side * other.sign(source.get(i)) < 0 ? 2 : rated ? -1 : 0;
      }
    }
    return same
        || (!own.equals(other)
            && !isAverage(best)
            && 2 * present(best).size() > present(name).size()
            && IntStream.of(contradicted).allMatch(balance -> balance <= 0));
  }
}
