package dev.lexicon.spark;

import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.adapt.internal.ratings.Settings;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.internal.reviews.RatingScale;
import dev.lexicon.core.job.JobSettings;
import dev.lexicon.core.job.ProgressListener;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.spark.internal.cluster.JobCancellation;
import dev.lexicon.spark.internal.reviews.ClusterAdaptation;
import dev.lexicon.spark.internal.stage.DataFolder;
import dev.lexicon.spark.internal.stage.FileBytes;
import dev.lexicon.spark.internal.stage.PortableScorer;
import dev.lexicon.spark.internal.stage.SchemaLookup;
import dev.lexicon.spark.internal.stage.StageReader;
import dev.lexicon.spark.internal.stage.StageWriter;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Predicate;
import org.apache.spark.ml.Estimator;
import org.apache.spark.ml.param.DoubleArrayParam;
import org.apache.spark.ml.param.IntParam;
import org.apache.spark.ml.param.LongParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.param.ParamValidators;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWritable;
import org.apache.spark.ml.util.MLWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * Learns a domain's lexicon from a DataFrame's text and rating columns.
 *
 * <pre>{@code
 * LexiconModel model = new LexiconEstimator().setRatingCol("stars").fit(reviews);
 * }</pre>
 *
 * <p>This is {@link dev.lexicon.adapt.Adaptation} with its counting and fitting on the executors:
 * the same rows in the same order give the same lexicon, however they are partitioned.
 */
public final class LexiconEstimator extends Estimator<LexiconModel>
    implements LexiconColumns<LexiconEstimator>, MLWritable {
  private static final long serialVersionUID = 1L;
  private static final String PRIOR = "prior.tsv";
  private static final String CORRECTIONS = "corrections.tsv";
  private static final String RULES = "rules.tsv";
  private static final String ASPECTS = PortableScorer.ASPECTS;

  private final String uid;

  // The settings that are too big for a param, as the files in which they are saved.
  private final Map<String, byte[]> files = new TreeMap<>();
  private @Nullable Predicate<String> termFilter;
  private transient @Nullable ProgressListener listener;

  /**
   * Makes an estimator; with columns named {@code text} and {@code rating}, nothing need be set.
   */
  public LexiconEstimator() {
    this("lexicon_" + UUID.randomUUID());
  }

  private LexiconEstimator(String uid) {
    this.uid = uid;
    LexiconModel.setDefaultColumns(this);
    setDefault(ratingCol(), "rating");
    setDefault(maxEntries(), Settings.DEFAULTS.maxEntries());
    setDefault(maxCues(), Settings.DEFAULTS.maxCues());
    setDefault(minReviews(), Settings.DEFAULTS.minReviews());
    setDefault(seed(), Settings.DEFAULTS.seed());
  }

  /** Returns the reader of saved estimators. */
  public static MLReader<LexiconEstimator> read() {
    return new StageReader<>(LexiconEstimator.class, LexiconEstimator::fromFiles);
  }

  /** Loads a saved estimator. */
  public static LexiconEstimator load(String path) {
    return read().load(path);
  }

  private static LexiconEstimator fromFiles(String uid, DataFolder folder) throws IOException {
    LexiconEstimator estimator = new LexiconEstimator(uid);
    if (folder.has(PRIOR)) {
      estimator.setPrior(folder.read(PRIOR, Lexicon::read));
    }
    if (folder.has(CORRECTIONS)) {
      estimator.setCorrections(folder.read(CORRECTIONS, Corrections::read));
    }
    if (folder.has(RULES)) {
      estimator.setRules(folder.read(RULES, Lexicon::read).rules());
    }
    if (folder.has(ASPECTS)) {
      estimator.setAspects(folder.read(ASPECTS, Aspects::read));
    }
    return estimator;
  }

  /**
   * The column of numbers, booleans, or strings such as "4/5" and "positive"; {@code rating} by
   * default. Null and NaN are no rating.
   */
  public Param<String> ratingCol() {
    return new Param<>(this, "ratingCol", "the column of ratings or labels");
  }

  /** The worst and the best rating. Unset, the scale is told from the data, or asked for. */
  public DoubleArrayParam ratingScale() {
    return new DoubleArrayParam(
        this, "ratingScale", "the worst and the best rating", ends -> ends.length == 2);
  }

  /** The most entries in the lexicon; 20,000 by default. */
  public IntParam maxEntries() {
    return new IntParam(this, "maxEntries", "the most entries (>= 1)", ParamValidators.gtEq(1));
  }

  /** The most cues among the entries; 0 leaves only opinions. No limit of its own by default. */
  public IntParam maxCues() {
    return new IntParam(this, "maxCues", "the most cues (>= 0)", ParamValidators.gtEq(0));
  }

  /** In how many distinct reviews a term must occur to be learned; 3 by default. */
  public IntParam minReviews() {
    return new IntParam(
        this, "minReviews", "the fewest reviews behind a term (>= 1)", ParamValidators.gtEq(1));
  }

  /** The seed that chooses the sampled and the held-out reviews; 1 by default. */
  public LongParam seed() {
    return new LongParam(this, "seed", "chooses the sampled and the held-out reviews");
  }

  /** Returns {@link #ratingCol}. */
  public String getRatingCol() {
    return getOrDefault(ratingCol());
  }

  /** Returns {@link #maxEntries}. */
  public int getMaxEntries() {
    return (Integer) getOrDefault(maxEntries());
  }

  /** Returns {@link #maxCues}. */
  public int getMaxCues() {
    return (Integer) getOrDefault(maxCues());
  }

  /** Returns {@link #minReviews}. */
  public int getMinReviews() {
    return (Integer) getOrDefault(minReviews());
  }

  /** Returns {@link #seed}. */
  public long getSeed() {
    return (Long) getOrDefault(seed());
  }

  /** Sets {@link #ratingCol}. */
  public LexiconEstimator setRatingCol(String name) {
    set(ratingCol(), Objects.requireNonNull(name, "ratingCol"));
    return this;
  }

  /** Sets {@link #ratingScale}. */
  public LexiconEstimator setRatingScale(double worst, double best) {
    RatingScale.of(worst, best);
    set(ratingScale(), new double[] {worst, best});
    return this;
  }

  /** Sets {@link #maxEntries}. */
  public LexiconEstimator setMaxEntries(int maxEntries) {
    set(maxEntries(), Checks.atLeast("maxEntries", maxEntries, 1));
    return this;
  }

  /** Sets {@link #maxCues}. */
  public LexiconEstimator setMaxCues(int maxCues) {
    set(maxCues(), Checks.atLeast("maxCues", maxCues, 0));
    return this;
  }

  /** Sets {@link #minReviews}. */
  public LexiconEstimator setMinReviews(int minReviews) {
    set(minReviews(), Checks.atLeast("minReviews", minReviews, 1));
    return this;
  }

  /** Sets {@link #seed}. */
  public LexiconEstimator setSeed(long seed) {
    set(seed(), seed);
    return this;
  }

  /** Sets the text's language. Unset, it is told from the first rows. */
  public LexiconEstimator setLanguage(Locale language) {
    return setRules(TextRules.of(language));
  }

  /** Sets the language together with its word lists. */
  public LexiconEstimator setRules(TextRules rules) {
    files.put(RULES, FileBytes.of(Lexicon.builder().rules(rules).build()::write));
    return this;
  }

  /**
   * Sets the lexicon to start from; its pins, removals and hand edits are kept. The default is the
   * built-in lexicon for English, and none for other languages.
   */
  public LexiconEstimator setPrior(Lexicon prior) {
    files.put(PRIOR, FileBytes.of(prior::write));
    return this;
  }

  /** Sets terms to pin or leave out; they are applied after the fit, and beat the prior's. */
  public LexiconEstimator setCorrections(Corrections corrections) {
    if (corrections.isEmpty()) {
      files.remove(CORRECTIONS);
    } else {
      files.put(CORRECTIONS, FileBytes.of(corrections::write));
    }
    return this;
  }

  /** Sets the aspects that the model will look for. They have no part in the fit. */
  public LexiconEstimator setAspects(Aspects aspects) {
    files.put(ASPECTS, FileBytes.of(aspects::write));
    return this;
  }

  /**
   * Admits only the terms that pass a test, as {@code Adaptation.Builder.termFilter} does. It runs
   * on the driver. An estimator with a filter cannot be saved, but its model can.
   */
  public LexiconEstimator setTermFilter(Predicate<String> termFilter) {
    this.termFilter = Objects.requireNonNull(termFilter, "termFilter");
    return this;
  }

  /** Sets who hears of progress, on the thread that calls {@code fit}. It is not saved. */
  public LexiconEstimator setProgress(ProgressListener listener) {
    this.listener = Objects.requireNonNull(listener, "listener");
    return this;
  }

  /**
   * Learns the lexicon. Rows without text or rating, middle ratings and duplicates are not used;
   * rows labelled neutral are.
   *
   * @throws IllegalArgumentException if a column is missing, of the wrong type, or in the way
   * @throws IllegalStateException if the ratings are unreadable, of unclear scale or of one class
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  @Override
  public LexiconModel fit(Dataset<?> dataset) {
    transformSchema(dataset.schema());
    ProgressListener progress = Objects.requireNonNullElse(listener, ProgressListener.NONE);
    // The driver works on one thread; the rest is Spark's.
    JobSettings settings = new JobSettings(getSeed(), 1, progress, Optional.empty());
    try (Job job = Job.start(LexiconEstimator.class, settings)) {
      Lexicon lexicon = Learning.logged(learn(dataset, job), job);
      LexiconModel model =
          new LexiconModel(uid, new PortableScorer(lexicon, parse(ASPECTS, Aspects::read)));
      return copyValues(model, new ParamMap()).setParent(this);
    }
  }

  private Lexicon learn(Dataset<?> dataset, Job job) {
    ClusterAdaptation adaptation =
        new ClusterAdaptation(
            getTextCol(),
            getRatingCol(),
            statedScale(),
            parse(RULES, in -> Lexicon.read(in).rules()),
            new Settings(
                parse(PRIOR, Lexicon::read),
                Objects.requireNonNullElse(
                    parse(CORRECTIONS, Corrections::read), Corrections.none()),
                getMaxEntries(),
                getMaxCues(),
                getMinReviews(),
                getSeed(),
                job,
                termFilter,
                null));
    return JobCancellation.cancellable(
        dataset.sparkSession().sparkContext(), () -> adaptation.adapt(dataset));
  }

  private @Nullable RatingScale statedScale() {
    if (!isDefined(ratingScale())) {
      return null;
    }
    double[] ends = getOrDefault(ratingScale());
    return RatingScale.of(ends[0], ends[1]);
  }

  private <T> @Nullable T parse(String name, FileBytes.Reader<T> reader) {
    byte[] file = files.get(name);
    return file == null ? null : FileBytes.read(file, reader);
  }

  @Override
  public StructType transformSchema(StructType schema) {
    StructType scored = LexiconModel.scoredSchema(this, files.containsKey(ASPECTS), schema);
    SchemaLookup.rating(schema, getRatingCol());
    return scored;
  }

  @Override
  public LexiconEstimator copy(ParamMap extra) {
    LexiconEstimator copy = copyValues(new LexiconEstimator(uid), extra);
    copy.files.putAll(files);
    copy.termFilter = termFilter;
    copy.listener = listener;
    return copy;
  }

  @Override
  public MLWriter write() {
    if (termFilter != null) {
      throw new UnsupportedOperationException(
          "a term filter is code, and cannot be saved; save the fitted model instead");
    }
    return new StageWriter(this, Map.copyOf(files));
  }

  @Override
  public String uid() {
    return uid;
  }
}
