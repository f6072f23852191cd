package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.adapt.internal.learner.Provenance;
import dev.lexicon.adapt.internal.ratings.Regulariser.Strength;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.fit.FeatureCounts;
import dev.lexicon.core.internal.fit.FeatureRows;
import dev.lexicon.core.internal.fit.LogisticFit;
import dev.lexicon.core.internal.term.Clauses;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.job.Progress;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/**
 * Fits a lexicon to rated reviews. Terms are chosen, and the fit tuned, on a sample of bounded
 * size; the chosen terms are then fitted to every review.
 */
public final class Trainer {
  private static final Formula FORMULA = Formula.fitted();

  // Both grow with the number of entries wanted; past them, held-out accuracy gained little.
  private static final double SAMPLE_TOKENS_PER_ENTRY = 500;
  private static final int CANDIDATES_PER_ENTRY = 7;
  private static final int MIN_SIZE = 20_000;
  private static final int MAX_SIZE = 100_000;

  private static final int EVERY_ROW = FeatureRows.ALL | 1 << FeatureRows.RESERVE;

  private static final double SELECTION_TOLERANCE = 1e-2;
  private static final double FINAL_TOLERANCE = 3e-3;

  /** A foreign word met once in so many reviews belongs to the corpus, whatever its language. */
  private static final int REVIEWS_PER_NATIVE_WORD = 100;

  private final Blocks<ReviewBlock> reviews;
  private final Vocabulary vocabulary;
  private final Settings settings;
  private final Sample.Sizes sizes;
  private final Prior prior;
  private final TextRules rules;
  private final Clauses clauses;
  private final Sample sample;
  private final Candidates candidates;

  private Trainer(
      Blocks<ReviewBlock> reviews, Vocabulary vocabulary, TextRules given, Settings settings) {
    this.reviews = reviews;
    this.vocabulary = vocabulary;
    this.settings = settings;
    report("counting", 0);
    sizes = Sample.Sizes.of(reviews);
    Learning.requireBothClasses(sizes.positives(), sizes.negatives());
    prior = new Prior(settings, given);
    if (prior.pins > settings.maxEntries()) {
      throw new IllegalStateException(
          prior.pins + " pinned terms do not fit in maxEntries(" + settings.maxEntries() + ")");
    }
    int size = Math.max(MIN_SIZE, Math.min(MAX_SIZE, settings.maxEntries()));
    sample = Sample.of(settings.seed(), sizes, SAMPLE_TOKENS_PER_ENTRY * size);
    Occurrences counts = Occurrences.of(reviews, sample, vocabulary.size());
    rules = withoutNativeForeignWords(prior.rules, counts);
    clauses = new Clauses(rules, vocabulary);
    int limit =
        (int)
            Math.min(
                Integer.MAX_VALUE,
                Math.max((long) CANDIDATES_PER_ENTRY * size, 2L * settings.maxEntries()));
    candidates = new Candidates(prior, rules, vocabulary, counts, settings.minReviews(), limit);
    report("counting", 1);
  }

  /** Returns the lexicon for reviews that were encoded with this vocabulary and these rules. */
  public static Lexicon train(
      Blocks<ReviewBlock> reviews, Vocabulary vocabulary, TextRules rules, Settings settings) {
    return new Trainer(reviews, vocabulary, rules, settings).train();
  }

  private Lexicon train() {
    report("choosing terms", 0);
    Selection selection = rank(new TermSet(candidates.terms));
    TermSet terms = selection.keep(rules, vocabulary);
    report("choosing terms", 1);
    try (Blocks<FeatureRows> rows =
        reviews.map(terms.featuriser(clauses, vocabulary.size(), sample, true))) {
      FeatureCounts sampled = FeatureCounts.of(rows, terms.features(), FeatureRows.ALL);
      Tuner tuner =
          new Tuner(rows, terms, sampled, some -> regulariser(terms, some), settings.listener());
      Strength strength = tuner.tune(prior.hasBeliefs());
      report("fitting", 0);
      FeatureCounts counts = FeatureCounts.of(rows, terms.features(), EVERY_ROW);
      terms.setWeights(
          regulariser(terms, counts)
              .fit(strength)
              .solve(Regulariser.loss(rows, EVERY_ROW, counts), tuner.weights(), FINAL_TOLERANCE));
      Lexicon lexicon = assemble(terms, counts, selection.carriedOver, strength);
      report("fitting", 1);
      return lexicon;
    }
  }

  private Selection rank(TermSet terms) {
    try (Blocks<FeatureRows> rows =
        reviews.map(terms.featuriser(clauses, vocabulary.size(), sample, false))) {
      int groups = Tuner.groupsToChooseBy(sample.rarer(sizes));
      FeatureCounts counts = FeatureCounts.of(rows, terms.features(), groups);
      Regulariser regulariser = regulariser(terms, counts);
      LogisticFit fit = regulariser.fit(Tuner.firstGuess(counts));
      terms.setWeights(
          fit.solve(Regulariser.loss(rows, groups, counts), fit.centred(), SELECTION_TOLERANCE));
      return new Selection(terms, counts, regulariser, candidates.unseen, settings.maxEntries());
    }
  }

  private Lexicon assemble(
      TermSet terms, FeatureCounts counts, List<Entry> carriedOver, Strength strength) {
    Lexicon.Builder builder = describe(strength);
    prior.removed.forEach(builder::remove);
    for (Entry entry : carriedOver) {
      double weight = strength.trust() * FORMULA.weight(entry.polarity());
      builder.put(
          entry.pinned() ? entry.withSupport(0, 0) : Entry.of(entry.term(), polarityOf(weight)));
    }
    for (int feature = 0; feature < terms.features(); feature++) {
      Term.Form form = terms.form(feature);
      if (form.listed) {
        Entry entry =
            form.prior != null && form.pinned()
                ? form.prior
                : Entry.of(terms.key(feature, vocabulary), polarityOf(form.weight));
        builder.put(
            entry.withSupport(counts.rowsWith(feature, true), counts.rowsWith(feature, false)));
      }
    }
    Lexicon lexicon = builder.build();
    if (lexicon.size() == 0) {
      throw new IllegalStateException(
          "no term occurs in "
              + settings.minReviews()
              + " distinct rated reviews; add reviews, give a prior, or lower minReviews");
    }
    return lexicon;
  }

  /** Keeps a tiny weight's sign, and a huge weight's polarity short of 1. */
  private static double polarityOf(double weight) {
    return Math.signum(weight)
        * Math.max(0.0001, Math.min(0.999, Math.abs(FORMULA.polarity(weight))));
  }

  private Regulariser regulariser(TermSet terms, FeatureCounts counts) {
    return new Regulariser(terms, counts, settings.minReviews(), prior.hasBeliefs());
  }

  private TextRules withoutNativeForeignWords(TextRules given, Occurrences counts) {
    double sampled =
        sample.positiveShare() * sizes.positives() + sample.negativeShare() * sizes.negatives();
    double common = Math.max(settings.minReviews(), sampled / REVIEWS_PER_NATIVE_WORD);
    List<String> foreign = new ArrayList<>(given.words(WordList.FOREIGN_WORDS));
    boolean changed =
        foreign.removeIf(
            word ->
                vocabulary.id(word) != Vocabulary.UNKNOWN
                    && counts.words[vocabulary.id(word)] >= common);
    return changed ? given.with(WordList.FOREIGN_WORDS, foreign) : given;
  }

  private Lexicon.Builder describe(Strength strength) {
    String used = Provenance.rated(sizes.positives(), sizes.negatives());
    return new Provenance(
            "adaptation", used, settings.priorFor(rules), settings.minReviews(), settings.seed())
        .addTo(Lexicon.builder())
        .rules(rules)
        .formula(prior.formula)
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
