package dev.lexicon.eval.outcome;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Explanation;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Match;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a sentence that shows what a lexicon has learned. */
public final class TellingSentence {
  private static final int REVIEWS_SEARCHED = 1_000;
  private static final int SHORTEST = 12;
  private static final int LONGEST = 90;

  /** No digit and no sign of an address, so that it holds no number, link or e-mail address. */
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{M} ,;'’，、-]+[.!。！]*");

  private static final Pattern INNER_CAPITAL = Pattern.compile(".(?!I\\b)\\p{Lu}");

  private record Candidate(String text, double merit) {}

  private final Corpus reviews;
  private final Scorer before;
  private final Scorer after;

  private TellingSentence(Corpus reviews, Lexicon before, Lexicon after) {
    this.reviews = reviews;
    this.before = Scorer.of(before);
    this.after = Scorer.of(after);
  }

  /**
   * Returns a short sentence of the first reviews that agrees with its review's rating. It prefers
   * one with new opinions, whose label has changed. One that may name a person is passed over.
   */
  public static Optional<String> find(Corpus reviews, Lexicon before, Lexicon after) {
    return reviews
        .reviews()
        .limit(REVIEWS_SEARCHED)
        .flatMap(new TellingSentence(reviews, before, after)::candidates)
        .max(Comparator.comparingDouble(Candidate::merit))
        .map(Candidate::text);
  }

  private Stream<Candidate> candidates(Review review) {
    Optional<Label> rated = reviews.label(review);
    return after.scoreSentences(review.text()).stream()
        .filter(sentence -> rated.map(sentence.sentiment().label()::equals).orElse(true))
        .map(sentence -> review.text().substring(sentence.start(), sentence.end()).strip())
        .filter(this::isQuotable)
        .map(text -> new Candidate(text, merit(text)))
        .filter(candidate -> candidate.merit() > 0);
  }

  private boolean isQuotable(String text) {
    TextRules rules = reviews.rules();
    return text.length() >= SHORTEST
        && text.length() <= LONGEST
        && PLAIN.matcher(text).matches()
        && (rules.language().equals(Locale.GERMAN) || !INNER_CAPITAL.matcher(text).find())
        && rules.tokenize(text).stream()
            .map(token -> token.text().replaceFirst("'s$", ""))
            .noneMatch(
                word ->
                    rules.words(WordList.NAMES).contains(word)
                        || rules.words(WordList.NAME_TITLES).contains(word));
  }

  private double merit(String text) {
    Explanation now = after.explain(text);
    long learned =
        now.opinions().stream()
            .filter(match -> match.contribution() * now.value() > 0 && isLearned(match.term()))
            .map(Match::term)
            .distinct()
            .count();
    boolean relabelled = learned > 0 && before.score(text).label() != now.label();
    return now.opinions().isEmpty()
        ? 0
        : 2 * Math.min(2, learned) + (relabelled ? 3 : 0) + Math.abs(now.value());
  }

  private boolean isLearned(String term) {
    double polarity = after.lexicon().polarity(term).orElse(0);
    return before
        .lexicon()
        .entry(term)
        .filter(old -> old.isOpinion() && old.polarity() * polarity >= 0)
        .isEmpty();
  }
}
