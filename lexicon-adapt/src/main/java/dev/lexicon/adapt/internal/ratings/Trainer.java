package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.adapt.internal.learner.Provenance;
import dev.lexicon.adapt.internal.ratings.Regulariser.Strength;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.internal.HeldOutRecord;
import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.fit.FeatureCounts;
import dev.lexicon.core.internal.fit.FeatureRows;
import dev.lexicon.core.internal.fit.LogisticFit;
import dev.lexicon.core.internal.term.Weights;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.job.Progress;
import dev.lexicon.core.text.TextRules;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;

/**
 * Fits a lexicon to labelled reviews. Terms are chosen, and the fit tuned, on a sample of bounded
 * size; the chosen terms are then fitted to every review.
 */
public final class Trainer {
  static final String METHOD = "adaptation";

  // Both grow with the number of entries wanted; past them, held-out accuracy gained little.
  private static final double SAMPLE_TOKENS_PER_ENTRY = 500;
  private static final long CANDIDATES_PER_ENTRY = 7;

  // The entries that those two count: fewer would starve the choice, more would fill the heap.
  private static final int MIN_SIZE = 20_000;
  private static final int MAX_SIZE = 100_000;

  private static final int EVERY_ROW = FeatureRows.ALL | 1 << FeatureRows.RESERVE;

  // Choosing terms needs only their rough sizes.
  private static final double SELECTION_TOLERANCE = 1e-2;
  private static final double FINAL_TOLERANCE = 3e-3;

  /** So many reviews without an opinion can be chance, however few the others. */
  private static final int SILENT_BY_CHANCE = 5;

  private final Blocks<ReviewBlock> reviews;
  private final Vocabulary vocabulary;
  private final Settings settings;
  private final Purpose purpose;
  private final Sample.Sizes sizes;
  private final Sample sample;
  private final Prior prior;
  private final TextRules rules;
  private Formula formula;

  private Trainer(
      Blocks<ReviewBlock> reviews,
      Vocabulary vocabulary,
      TextRules given,
      Settings settings,
      Purpose purpose) {
    this.reviews = reviews;
    this.vocabulary = vocabulary;
    this.settings = settings;
    this.purpose = purpose;
    report("counting", 0);
    sizes = Sample.Sizes.of(reviews);
    Learning.requireBothClasses(sizes.positives(), sizes.negatives());
    sample = Sample.of(settings.seed(), sizes, SAMPLE_TOKENS_PER_ENTRY * size());
    prior = new Prior(settings, given, sizes);
    rules = prior.rules;
    formula = prior.formula;
  }

  /**
   * Returns the lexicon for labelled reviews that were encoded with this vocabulary and these
   * rules.
   */
  public static Lexicon fit(
      Blocks<ReviewBlock> reviews,
      Vocabulary vocabulary,
      TextRules rules,
      Settings settings,
      Purpose purpose) {
    Trainer trainer = new Trainer(reviews, vocabulary, rules, settings, purpose);
    return HeapShare.learn(trainer.peakBytes(), trainer::train);
  }

  /**
   * Returns a low estimate of the heap in use during the first fit, as measured on four corpora.
   */
  private long peakBytes() {
    double tokens = sample.tokens(sizes);
    double candidates = Math.min(tokens / 25, (double) CANDIDATES_PER_ENTRY * size());
    return (long)
        (400 * candidates
            + 6 * tokens
            + 250.0 * vocabulary.size()
            + 600.0 * prior.beliefs().size());
  }

  private int size() {
    return Math.max(MIN_SIZE, Math.min(MAX_SIZE, settings.maxEntries()));
  }

  private Lexicon train() {
    Selection selection = choose();
    TermSet terms = selection.terms();
    Featuriser featuriser = featuriser(terms);
    try (Blocks<FeatureRows> rows = reviews.map(featuriser.forPolarity(true))) {
      FeatureCounts sampled = FeatureCounts.of(rows, terms.features(), FeatureRows.ALL);
      Tuner tuner =
          new Tuner(rows, terms, sampled, some -> regulariser(terms, some), settings.listener());
      Strength strength = tuner.tune(prior.has(Entry.Kind.CUE));
      report("fitting", 0);
      FeatureCounts counts = FeatureCounts.of(rows, terms.features(), EVERY_ROW);
      Assembly assembly =
          new Assembly(selection, counts, strength.trust(), vocabulary, settings.minReviews());
      Lexicon.Builder result = describe(strength);
      if (purpose == Purpose.JUDGED || sizes.hasNeutrals()) {
        terms.setWeights(tuner.weights());
        judge(terms, featuriser, assembly, result);
      }
      terms.setWeights(
          regulariser(terms, counts)
              .fit(strength)
              .solve(Regulariser.loss(rows, EVERY_ROW, counts), tuner.weights(), FINAL_TOLERANCE));
      if (sizes.hasNeutrals()) {
        fitSubjectivity(terms, featuriser, FeatureRows.ALL);
      }
      Lexicon lexicon =
          Assembly.corrected(
              result.formula(formula), assembly.entries(formula), prior.corrections, settings);
      report("fitting", 1);
      return lexicon;
    }
  }

  private Selection choose() {
    Occurrences occurrences =
        new Occurrences(reviews, sample, sample.tokens(sizes), vocabulary.size());
    long limit = Math.max(CANDIDATES_PER_ENTRY * size(), 2L * settings.maxEntries());
    Candidates candidates = new Candidates(prior, rules, vocabulary, occurrences, settings, limit);
    Judgements judgements = purpose == Purpose.GENERAL ? null : new Judgements(rules);
    candidates.tryOut(judgements == null ? List.of() : judgements.candidates());
    report("counting", 1);
    report("choosing terms", 0);
    TermSet terms = candidates.terms;
    Featuriser featuriser = featuriser(terms);
    FeatureCounts polar;
    FeatureCounts training;
    try (Blocks<FeatureRows> rows = reviews.map(featuriser.forPolarity(false))) {
      polar = FeatureCounts.of(rows, terms.features(), FeatureRows.ALL);
      training = polar.minus(FeatureCounts.of(rows, terms.features(), 1 << Sample.HELD_OUT));
      LogisticFit fit = regulariser(terms, training).fit(Tuner.firstGuess(training));
      terms.setWeights(
          fit.solve(
              Regulariser.loss(rows, Sample.TRAINING, training),
              fit.centred(),
              SELECTION_TOLERANCE));
    }
    dampOnlyIfSilenceTells(polar);
    FeatureCounts all =
        sizes.hasNeutrals() ? fitSubjectivity(terms, featuriser, Sample.TRAINING) : polar;
    if (judgements != null) {
      new DomainOpinions(
              terms, training, occurrences, vocabulary, judgements, settings.minReviews())
          .find(formula);
    }
    Selection selection =
        new Selection(terms, candidates.unseen, polar, all, formula, settings, purpose);
    selection.keep(rules, vocabulary);
    report("choosing terms", 1);
    return selection;
  }

  /** If the prior has no opinion for most rated reviews, its silence cannot mean neutral. */
  private void dampOnlyIfSilenceTells(FeatureCounts counts) {
    long silent = counts.rows(true) + counts.rows(false) - counts.rowsWithValues();
    if (!prior.has(Entry.Kind.OPINION) || silent > counts.rowsWithValues() + SILENT_BY_CHANCE) {
      formula = formula.withDamping(0, formula.relief());
    }
  }

  /** Scores the held-out reviews by a fit without them, to record its accuracy and set the band. */
  private void judge(
      TermSet terms, Featuriser featuriser, Assembly assembly, Lexicon.Builder result) {
    if (sizes.hasNeutrals()) {
      fitSubjectivity(terms, featuriser, Sample.TRAINING);
    }
    Weights weights =
        new Weights(assembly.entries(formula), List.of(), rules, formula, vocabulary, false);
    ScoresByLabel heldOut = new ScoresByLabel(reviews, sample, 1 << Sample.HELD_OUT, weights);
    if (sizes.hasNeutrals()) {
      formula = formula.withNeutralBand(heldOut.bestBand());
    }
    HeldOutRecord.describe(heldOut.bySign())
        .filter(text -> purpose == Purpose.JUDGED)
        .ifPresent(text -> result.provenance(HeldOutRecord.KEY, text));
  }

  /** Fits the damping and the second weights, and returns the counts of all three classes. */
  private FeatureCounts fitSubjectivity(TermSet terms, Featuriser featuriser, int groups) {
    double[] polarities = terms.weights();
    Arrays.setAll(polarities, feature -> formula.polarity(polarities[feature]));
    try (Blocks<FeatureRows> rows = reviews.map(featuriser.forSubjectivity(polarities))) {
      formula = Subjectivity.fit(rows, groups, terms, formula, settings.minReviews());
      return FeatureCounts.of(rows, terms.features() + 2, FeatureRows.ALL);
    }
  }

  private Featuriser featuriser(TermSet terms) {
    return new Featuriser(terms, terms.table(rules, formula, vocabulary), formula, sample);
  }

  private Regulariser regulariser(TermSet terms, FeatureCounts counts) {
    return new Regulariser(terms, counts, prior, settings.minReviews(), purpose);
  }

  private Lexicon.Builder describe(Strength strength) {
    String used =
        Provenance.rated(sizes.positives(), sizes.negatives())
            + (sizes.hasNeutrals() ? ", and " + sizes.neutrals() + " neutral" : "");
    Lexicon.Builder builder =
        new Provenance(
                METHOD, used, settings.priorFor(rules), settings.minReviews(), settings.seed())
            .addTo(Lexicon.builder());
    if (settings.maxCues() < settings.maxEntries()) {
      builder.provenance("max-cues", Integer.toString(settings.maxCues()));
    }
    return builder
        .rules(rules)
        .provenance("prior-trust", plain(strength.trust()))
        .provenance("penalty", plain(strength.penalty()))
        .provenance("max-entries", Integer.toString(settings.maxEntries()));
  }

  private static String plain(double value) {
    return new BigDecimal(value, new MathContext(2)).stripTrailingZeros().toPlainString();
  }

  private void report(String stage, int done) {
    settings.listener().onProgress(new Progress(stage, done, 1));
  }
}
