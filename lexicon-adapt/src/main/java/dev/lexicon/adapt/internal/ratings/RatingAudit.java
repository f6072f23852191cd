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

  /** A horror game's reviews, where "terrifying" is praise, agree with the prior more than this. */
  private static final double CONTRADICTING = 0.36;

  // Ratings look random if the prior is wrong this often where it is surest, and that is over
  // this share of how often it is wrong in all. Its own mistakes lie where it is unsure.
  private static final double NOISY = 0.04;
  private static final double UNHELPED = 0.5;

  private final Weights reader;
  private final ScoresByLabel scores;
  private final boolean bySeeds;

  /** Reads a sample by the prior, or else by the language's seeds. */
  RatingAudit(
      Blocks<ReviewBlock> reviews, Vocabulary vocabulary, TextRules rules, Settings settings) {
    Lexicon prior = settings.priorFor(rules);
    bySeeds = prior.size() == 0;
    reader = Learning.weights(bySeeds ? seeds(rules) : prior, vocabulary);
    Sample.Sizes sizes = Sample.Sizes.of(reviews);
    double share = REVIEWS_READ / Math.max(1, Math.min(sizes.positives(), sizes.negatives()));
    scores =
        new ScoresByLabel(
            reviews, new Sample(settings.seed(), share, share, 0), FeatureRows.ALL, reader);
  }

  private static Lexicon seeds(TextRules rules) {
    Lexicon.Builder seeds = Lexicon.builder().rules(rules);
    rules.words(WordList.POSITIVE_SEEDS).forEach(seed -> seeds.put(seed, 1));
    rules.words(WordList.NEGATIVE_SEEDS).forEach(seed -> seeds.put(seed, -1));
    return seeds.build();
  }

  /** Throws {@link IllegalStateException} if the ratings run against the text. */
  void requireAgreement() {
    ConfusionMatrix signs = scores.byLabel(0);
    long praised = signs.count(1, 1) + signs.count(1, -1);
    long faulted = signs.count(-1, 1) + signs.count(-1, -1);
    double wrongPositives = (double) signs.count(1, -1) / praised;
    double wrongNegatives = (double) signs.count(-1, 1) / faulted;
    double agreement = 1 - (wrongPositives + wrongNegatives) / 2;
    if (agreement + 3 * standardError(0.5, praised, faulted) < CONTRADICTING) {
      throw new IllegalStateException(
          String.format(
              Locale.ROOT,
              "the ratings contradict the text: %.0f%% of the reviews that are rated positive read"
                  + " as complaints, and %.0f%% of those rated negative read as praise. If a higher"
                  + " rating is worse, give the scale from worst to best, such as ratingScale(1, 0)"
                  + " or ratingScale(5, 1), or say what each value means with ratingLabels. If the"
                  + " ratings are right, learn with prior(Lexicon.empty())",
              100 * wrongPositives,
              100 * wrongNegatives));
    }
  }

  /** Returns whether many of the ratings seem to have nothing to do with their text. */
  boolean findsNoise() {
    double whereSurest = scores.wrongAmongSurest(1 / 3.0);
    ConfusionMatrix signs = scores.byLabel(0);
    // Without a credible review of each class, nothing could be fitted in the ratings' place.
    boolean curable = !bySeeds && Math.min(signs.count(1, 1), signs.count(-1, -1)) > 0;
    return curable && whereSurest >= Math.max(NOISY, UNHELPED * scores.wrongAmongSurest(1));
  }

  /**
   * Returns whether a fit clearly agrees with the ratings that it has not seen more than the prior
   * does.
   */
  boolean isBeatenBy(ConfusionMatrix heldOut) {
    double own = scores.bySign().balancedAccuracy();
    return heldOut.balancedAccuracy()
        > own + 2 * standardError(own, heldOut.size(1), heldOut.size(-1));
  }

  /** Returns the reviews without those whose rating the prior contradicts. */
  Blocks<ReviewBlock> credible(Blocks<ReviewBlock> reviews) {
    return new Sifted(reviews, new Doubt(reader));
  }

  /** Of a balanced accuracy. */
  private static double standardError(double accuracy, long positives, long negatives) {
    return Math.sqrt(accuracy * (1 - accuracy) * (1.0 / positives + 1.0 / negatives)) / 2;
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
