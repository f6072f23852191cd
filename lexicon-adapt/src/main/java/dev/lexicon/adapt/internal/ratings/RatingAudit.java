package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.ConfusionMatrix;
import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.fit.FeatureRows;
import dev.lexicon.core.internal.term.TermFinder;
import dev.lexicon.core.internal.term.Weights;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.Locale;
import java.util.function.IntPredicate;

/** Holds the ratings against what the prior reads in their texts, before a fit trusts them. */
final class RatingAudit {
  /** Enough reviews of the rarer class are read to tell a rate to a hundredth or two. */
  private static final double REVIEWS_READ = 1_000;

  /**
   * A horror game's reviews, where "terrifying" is praise, agree with the prior about this much.
   */
  private static final double CONTRADICTING = 0.4;

  // Ratings look random if the prior is wrong this often where it is surest, and that is over
  // this share of how often it is wrong in all. Its own mistakes lie where it is unsure.
  private static final double NOISY = 0.04;
  private static final double UNHELPED = 0.5;

  /** Chance alone cannot make a prior wrong more than half of the time. */
  private static final double PAST_CHANCE = 0.55;

  private final Weights reader;
  private final ScoresByLabel scores;

  /** Reads a sample of the reviews by a lexicon. */
  RatingAudit(Blocks<ReviewBlock> reviews, Vocabulary vocabulary, Lexicon lexicon, long seed) {
    reader = Learning.weights(lexicon, vocabulary);
    Sample.Sizes sizes = Sample.Sizes.of(reviews);
    double share = REVIEWS_READ / Math.max(1, Math.min(sizes.positives(), sizes.negatives()));
    scores = new ScoresByLabel(reviews, new Sample(seed, share, share, 0), FeatureRows.ALL, reader);
  }

  /** Returns a language's seeds: few words, but the same in any domain. */
  static Lexicon seeds(TextRules rules) {
    Lexicon.Builder seeds = Lexicon.builder().rules(rules);
    rules.words(WordList.POSITIVE_SEEDS).forEach(seed -> seeds.put(seed, 1));
    rules.words(WordList.NEGATIVE_SEEDS).forEach(seed -> seeds.put(seed, -1));
    return seeds.build();
  }

  /** Returns whether the ratings clearly run against the text. */
  boolean findsContradiction() {
    return agreement(2) < CONTRADICTING;
  }

  /** Returns whether the ratings clearly go with the text. */
  boolean findsAgreement() {
    return agreement(-2) > 0.5;
  }

  /** Returns the balanced accuracy where the lexicon gives a sign, plus some standard errors. */
  private double agreement(int errors) {
    ConfusionMatrix signs = scores.byLabel(0);
    double sum = 0;
    double variance = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
      // One more review either way keeps a class of few from looking certain.
      double signed = signs.count(sign, sign) + signs.count(sign, -sign) + 2.0;
      double right = (signs.count(sign, sign) + 1) / signed;
      sum += right;
      variance += right * (1 - right) / signed;
    }
    return (sum + errors * Math.sqrt(variance)) / 2;
  }

  /** Returns the error for ratings that run against the text. */
  IllegalStateException contradiction() {
    ConfusionMatrix signs = scores.byLabel(0);
    return new IllegalStateException(
        String.format(
            Locale.ROOT,
            "the ratings contradict the text: of the reviews that were checked, %d of %d that are"
                + " rated positive read as complaints, and %d of %d that are rated negative read as"
                + " praise. If a higher rating is worse, give the scale from worst to best, such as"
                + " ratingScale(1, 0) or ratingScale(5, 1), or say what each value means with"
                + " ratingLabels. If the ratings are right, learn with prior(Lexicon.empty())",
            signs.count(1, -1),
            signs.count(1, -1) + signs.count(1, 1),
            signs.count(-1, 1),
            signs.count(-1, 1) + signs.count(-1, -1)));
  }

  /** Returns whether many of the ratings seem to have nothing to do with their text. */
  boolean findsNoise() {
    double whereSurest = scores.wrongAmongSurest(1 / 3.0);
    ConfusionMatrix signs = scores.byLabel(0);
    // Without a credible review of each class, nothing could be fitted in the ratings' place.
    boolean curable = Math.min(signs.count(1, 1), signs.count(-1, -1)) > 0;
    // Chance strikes both ways, where a prior that leans one way is wrong in one only.
    double bothWays = Math.min(wrongAmong(signs, 1), wrongAmong(signs, -1));
    return curable
        && whereSurest < PAST_CHANCE
        && bothWays >= whereSurest / 2
        && whereSurest >= Math.max(NOISY, UNHELPED * scores.wrongAmongSurest(1));
  }

  private static double wrongAmong(ConfusionMatrix signs, int given) {
    return (signs.count(-given, given) + 1.0)
        / (signs.count(-given, given) + signs.count(given, given) + 1);
  }

  /**
   * Returns whether a fit clearly agrees with the ratings that it has not seen more than the prior
   * does.
   */
  boolean isBeatenBy(ConfusionMatrix heldOut) {
    double own = scores.bySign().balancedAccuracy();
    double variance = own * (1 - own) * (1.0 / heldOut.size(1) + 1.0 / heldOut.size(-1)) / 4;
    return heldOut.balancedAccuracy() > own + 2 * Math.sqrt(variance);
  }

  /** Returns the reviews without those whose rating the prior contradicts. */
  Blocks<ReviewBlock> credible(Blocks<ReviewBlock> reviews) {
    return new Sifted(reviews, new Doubt(reader));
  }

  private record Doubt(Weights reader) implements Sifted.Sieve {
    @Override
    public IntPredicate passesOver(ReviewBlock block) {
      TermFinder finder = reader.newFinder();
      return review -> {
        finder.find(block.tokens, block.start(review), block.ends[review]);
        int label = block.labels[review];
        return label != ReviewBlock.NEUTRAL && label * reader.total(finder).logOdds() < 0;
      };
    }
  }
}
