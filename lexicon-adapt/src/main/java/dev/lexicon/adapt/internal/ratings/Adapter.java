package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.HeldOutRecord;
import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;

/** The steps of one adaptation: it decides which ratings to believe, and has them fitted. */
public final class Adapter {
  private static final String DOUBTED =
      "many seem random, so those that the prior contradicts were passed over";

  private final Blocks<ReviewBlock> reviews;
  private final Vocabulary vocabulary;
  private final TextRules rules;
  private final Lexicon given;
  private final RatingAudit byGiven;

  private Adapter(
      Blocks<ReviewBlock> reviews, Vocabulary vocabulary, TextRules rules, Settings settings) {
    this.reviews = NearCopies.passedOver(reviews, vocabulary);
    this.vocabulary = vocabulary;
    this.rules = rules;
    given = settings.priorFor(rules);
    byGiven = audit(given, settings);
  }

  /**
   * Returns the lexicon for rated reviews that were encoded with this vocabulary and these rules.
   */
  public static Lexicon adapt(
      Blocks<ReviewBlock> reviews, Vocabulary vocabulary, TextRules rules, Settings settings) {
    Adapter adapter = new Adapter(reviews, vocabulary, rules, settings);
    adapter.requireAgreement(settings);
    return Retraining.learn(Trainer.METHOD, reviews, rules, settings, adapter::learn);
  }

  /** Seeds stand in where the language has no prior, and speak up for a domain that it misreads. */
  private void requireAgreement(Settings settings) {
    boolean bySeedsAlone = settings.prior() == null && given.size() == 0;
    if (bySeedsAlone || byGiven.findsContradiction()) {
      RatingAudit bySeeds = audit(RatingAudit.seeds(rules), settings);
      if (bySeedsAlone ? bySeeds.findsContradiction() : !bySeeds.findsAgreement()) {
        throw (bySeedsAlone ? bySeeds : byGiven).contradiction();
      }
    }
  }

  private RatingAudit audit(Lexicon reader, Settings settings) {
    return new RatingAudit(reviews, vocabulary, reader, settings.seed());
  }

  private Lexicon learn(Settings settings, Purpose purpose) {
    Lexicon start = settings.priorFor(rules);
    RatingAudit audit = start.equals(given) ? byGiven : audit(start, settings);
    if (!audit.findsNoise()) {
      return fit(reviews, settings, purpose);
    }
    // What looks like noise may be a domain that the prior misreads. Only that can be learned.
    Lexicon trusting = fit(reviews, settings, Purpose.JUDGED);
    if (HeldOutRecord.in(trusting.provenance()).filter(audit::isBeatenBy).isPresent()) {
      return purpose == Purpose.JUDGED ? trusting : fit(reviews, settings, purpose);
    }
    return fit(audit.credible(reviews), settings, Purpose.DOMAIN).toBuilder()
        .provenance("ratings", DOUBTED)
        .build();
  }

  private Lexicon fit(Blocks<ReviewBlock> some, Settings settings, Purpose purpose) {
    return Trainer.fit(some, vocabulary, rules, settings, purpose);
  }
}
