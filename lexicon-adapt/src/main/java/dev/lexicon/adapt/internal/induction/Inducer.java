package dev.lexicon.adapt.internal.induction;

import dev.lexicon.adapt.internal.learner.DomainVectors;
import dev.lexicon.adapt.internal.learner.Provenance;
import dev.lexicon.adapt.internal.ratings.Purpose;
import dev.lexicon.adapt.internal.ratings.Retraining;
import dev.lexicon.adapt.internal.ratings.Settings;
import dev.lexicon.adapt.internal.seeds.Seeds;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.internal.term.TermPolicy;
import dev.lexicon.core.job.Progress;
import dev.lexicon.core.job.ProgressListener;
import dev.lexicon.embeddings.SkipGram;
import dev.lexicon.embeddings.WordVectors;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The steps of one induction. Seeds label some reviews, which train and calibrate a teacher; that
 * labels most reviews, to which the lexicon is fitted. A second round would drift from sentiment to
 * topic, so there is none.
 */
public final class Inducer {
  private static final String METHOD = "induction";

  /** The fewest seeded reviews on each side: each half needs a few to fit and to measure. */
  private static final int MIN_SEEDED = 10;

  /** The share of the cues that is kept free for words that only the vectors are sure of. */
  private static final double ROOM_FOR_WORDS = 0.15;

  /** Vectors from fewer words than this are noise. */
  private static final long MIN_TOKENS = 5_000;

  private static final double TOKENS_TO_TRAIN = 40e6;
  private static final double SAMPLE = 3e-4;
  private static final int MIN_COUNT = 5;

  // Rough vectors get so many epochs, or more until they have seen so many tokens.
  private static final int ROUGH_EPOCHS = 4;
  private static final double ROUGH_TOKENS = 6e6;

  private final Corpus corpus;
  private final Seeds seeds;
  private final Settings settings;
  private final Job job;
  private final Workers workers;
  private final Student student;
  private final Lexicon prior;
  private final boolean hasPrior;
  private final SeedVotes votes;
  private final SeededReviews seeded;
  private final Map<String, String> record = new TreeMap<>();

  /**
   * Returns a corpus's lexicon.
   *
   * @param wanted the seeds as the user set them
   * @param vectors null to train them
   */
  public static Lexicon induce(
      Corpus corpus, Seeds wanted, @Nullable WordVectors vectors, Settings settings, Job job) {
    Student.Labels allAlike =
        (index, block) -> {
          byte[] labels = new byte[block.size()];
          Arrays.fill(labels, (byte) 1);
          return labels;
        };
    return Retraining.learn(
        METHOD,
        new Student(corpus, job.workers()).reviews(Block::tokens, allAlike),
        corpus.rules(),
        settings,
        (own, purpose) -> new Inducer(corpus, wanted, own, job).induce(vectors));
  }

  private Inducer(Corpus corpus, Seeds wanted, Settings settings, Job job) {
    this.corpus = corpus;
    this.settings = settings;
    this.job = job;
    workers = job.workers();
    student = new Student(corpus, workers);
    prior = settings.priorFor(corpus.rules()).with(settings.corrections());
    hasPrior = prior.entries().stream().anyMatch(entry -> !entry.pinned());
    Seeds found = wanted.in(corpus, Seeds.defaultsOf(corpus).notContradictedBy(prior));
    seeds = hasPrior ? found : found.requireBothSides(corpus);
    votes = new SeedVotes(seeds, corpus);
    report("finding seeds", 0);
    seeded = new SeededReviews(Internals.encoded(corpus), votes, settings.seed(), workers);
    report("finding seeds", 1);
  }

  private Lexicon induce(@Nullable WordVectors given) {
    boolean seedsTell = seeded.canBeHalved() && seeded.rarer() >= MIN_SEEDED;
    if (!seedsTell && !hasPrior) {
      throw new IllegalStateException(
          "the seeds mark "
              + Provenance.rated(seeded.size(true), seeded.size(false))
              + " reviews, but without a prior each side needs "
              + MIN_SEEDED
              + " or more. Add reviews, name commoner seeds with positive(...) and negative(...),"
              + " or give a prior");
    }
    VectorPolarity vectors = seedsTell ? vectorPolarity(given) : VectorPolarity.NONE;
    Teacher teacher = seedsTell ? teacher(vectors) : Teacher.ofPrior(judge(prior));
    Lexicon fitted = fit(teacher, vectors.words().isEmpty() ? 0 : ROOM_FOR_WORDS);
    VectorPolarity meanings = Conjunctions.refine(vectors, corpus, workers);
    TermPolicy policy = new TermPolicy(fitted.rules(), Internals.encoded(corpus).vocabulary());
    return described(WordSigns.mend(fitted, seeds, meanings, settings, policy));
  }

  private VectorPolarity vectorPolarity(@Nullable WordVectors given) {
    if (given == null && corpus.tokenCount() < MIN_TOKENS) {
      return VectorPolarity.NONE;
    }
    WordVectors vectors = given != null ? given.withRules(corpus.rules()) : trainVectors();
    vectors.provenance().forEach((key, value) -> record.put("vectors." + key, value));
    VectorPolarity polarity = VectorPolarity.of(vectors, seeds, corpus);
    if (given != null && polarity.words().isEmpty()) {
      throw new IllegalArgumentException(
          "vectors(...) must have one of the seeds "
              + seeds.positive()
              + " and one of "
              + seeds.negative());
    }
    return polarity;
  }

  private WordVectors trainVectors() {
    // Beside a prior with cues the vectors have little say. On development data rough ones, in a
    // third of the time, cost up to .002 there, and .005 elsewhere.
    double roughTokens = Math.max(ROUGH_TOKENS, ROUGH_EPOCHS * (double) corpus.tokenCount());
    SkipGram.Builder trainer =
        prior.cues().isEmpty()
            ? DomainVectors.trainerFor(corpus, TOKENS_TO_TRAIN, MIN_COUNT, job)
            : DomainVectors.trainerFor(
                    corpus, Math.min(TOKENS_TO_TRAIN, roughTokens), MIN_COUNT, job)
                .negatives(3)
                .dimensions(32)
                .window(8);
    return trainer
        .sample(SAMPLE)
        .seed(settings.seed())
        .progress(within("vectors"))
        .build()
        .train(corpus);
  }

  private Teacher teacher(VectorPolarity vectors) {
    Judge panel =
        seeded
            .weighed(fittedToHalf(0).plus(fittedToHalf(1)))
            .plus(seeded.weighed(judge(vectors.sharpened(corpus.rules()))));
    // On development data a prior with cues does worse in the panel, and a plain list beside it.
    if (!prior.cues().isEmpty()) {
      return Teacher.calibrated(panel, seeded).beside(judge(prior), seeded);
    }
    return Teacher.calibrated(hasPrior ? panel.plus(seeded.weighed(judge(prior))) : panel, seeded);
  }

  /** Returns a judge of the other half's reviews alone, so that none is judged by its own vote. */
  private Judge fittedToHalf(int half) {
    Settings defaults = Settings.DEFAULTS;
    Settings plain =
        new Settings(
            Lexicon.empty(),
            Corrections.none(),
            defaults.maxEntries(),
            defaults.maxCues(),
            defaults.minReviews(),
            settings.seed(),
            within("seeded half " + (half + 1)),
            null,
            null);
    Judge judge =
        judge(
            student.learn(
                votes::hideSeeds,
                (index, block) -> seeded.labels(block, half),
                plain,
                Purpose.GENERAL));
    return (block, tokens, wanted) ->
        judge.scores(
            block, tokens, review -> wanted.test(review) && seeded.half(block, review) != half);
  }

  private Lexicon fit(Teacher teacher, double freeShare) {
    report("labelling", 0);
    // Kept, at a byte a review, since the fit passes over them several times.
    byte[][] labels = new byte[Internals.encoded(corpus).blockCount()][];
    workers.forEach(
        labels.length,
        (worker, index) -> labels[index] = teacher.labels(Internals.encoded(corpus).block(index)));
    long positive = count(labels, 1);
    long negative = count(labels, -1);
    report("labelling", 1);
    record.put("labelled-reviews", Provenance.rated(positive, negative));
    int kept =
        (int)
            (freeShare
                * Math.max(
                    0,
                    Math.min(settings.maxCues(), settings.maxEntries() - prior.opinions().size())));
    Settings smaller = settings.within(settings.maxEntries() - kept, settings.maxCues() - kept);
    if (positive > 0 && negative > 0) {
      return student.learn(Block::tokens, (index, block) -> labels[index], smaller, Purpose.DOMAIN);
    }
    if (!hasPrior) {
      throw new IllegalStateException(
          "apart from the seeds, nothing tells the reviews with positive seeds from those with"
              + " negative ones. Add reviews, choose other seeds, or give a prior");
    }
    return student.learnNothing(smaller);
  }

  private static long count(byte[][] labels, int wanted) {
    long count = 0;
    for (byte[] block : labels) {
      for (byte label : block) {
        count += label == wanted ? 1 : 0;
      }
    }
    return count;
  }

  private Lexicon described(Lexicon lexicon) {
    Lexicon.Builder result = lexicon.toBuilder();
    record.forEach(result::provenance);
    if (settings.maxCues() < settings.maxEntries()) {
      result.provenance("max-cues", Integer.toString(settings.maxCues()));
    }
    return new Provenance(
            METHOD,
            Provenance.unrated(corpus),
            settings.priorFor(corpus.rules()),
            settings.minReviews(),
            settings.seed())
        .addTo(result)
        .provenance("max-entries", Integer.toString(settings.maxEntries()))
        .provenance("positive-seeds", String.join(" ", seeds.positive()))
        .provenance("negative-seeds", String.join(" ", seeds.negative()))
        .provenance("seeded-reviews", Provenance.rated(seeded.size(true), seeded.size(false)))
        .build();
  }

  private Judge judge(Lexicon lexicon) {
    return Judge.of(lexicon, Internals.encoded(corpus).vocabulary());
  }

  private ProgressListener within(String step) {
    return progress ->
        settings
            .listener()
            .onProgress(
                new Progress(
                    step + ": " + progress.stage(),
                    progress.done(),
                    progress.total(),
                    progress.loss()));
  }

  private void report(String stage, int done) {
    settings.listener().onProgress(new Progress(stage, done, 1));
  }
}
