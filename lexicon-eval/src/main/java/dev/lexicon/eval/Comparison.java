package dev.lexicon.eval;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.job.JobBuilder;
import dev.lexicon.core.job.JobSettings;
import dev.lexicon.core.job.Progress;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Judges many lexicons on many test sets. Immutable and thread-safe.
 *
 * <pre>{@code
 * Results results = Comparison.builder()
 *     .lexicon("Bing Liu", liu).lexicon("mine", mine)
 *     .test("reviews", ReviewEvaluator.of(heldOut))
 *     .baseline("Bing Liu").build().run();
 * System.out.print(results.toText());
 * }</pre>
 */
public final class Comparison {
  private record NamedTest(String name, Evaluator evaluator, List<Metric> metrics) {}

  private final List<Map.Entry<String, Lexicon>> lexicons;
  private final List<NamedTest> tests;
  private final @Nullable String baseline;
  private final boolean intervals;
  private final Resampling resampling;
  private final JobSettings jobSettings;

  private Comparison(Builder builder, JobSettings jobSettings) {
    lexicons = List.copyOf(new LinkedHashMap<>(builder.lexicons).entrySet());
    tests = List.copyOf(builder.tests.values());
    baseline = builder.baseline;
    intervals = builder.intervals;
    resampling =
        Objects.requireNonNullElse(
            builder.resampling,
            new Resampling(
                Resampling.DEFAULT.resamples(),
                Resampling.DEFAULT.confidence(),
                jobSettings.seed()));
    this.jobSettings = jobSettings;
  }

  /** Starts a comparison, which needs at least one lexicon and one test. */
  public static Builder builder() {
    return new Builder();
  }

  /** Runs every test on every lexicon. */
  public Results run() {
    List<Results.Measurement> rows = new ArrayList<>();
    try (Job job = Job.start(Comparison.class, jobSettings)) {
      for (int done = 0; done < tests.size(); done++) {
        rows.addAll(run(tests.get(done), job.workers()));
        job.onProgress(new Progress("tests", done + 1, tests.size()));
      }
    }
    return new Results(rows);
  }

  private List<Results.Measurement> run(NamedTest test, Workers workers) {
    Evaluation[] evaluations = new Evaluation[lexicons.size()];
    workers.forEach(
        evaluations.length,
        (worker, i) -> evaluations[i] = test.evaluator().evaluate(lexicons.get(i).getValue()));
    int base = lexicons.stream().map(Map.Entry::getKey).toList().indexOf(baseline);
    List<Metric> metrics = test.metrics().isEmpty() ? evaluations[0].mainMetrics() : test.metrics();
    Results.Measurement[] rows = new Results.Measurement[evaluations.length * metrics.size()];
    workers.forEach(
        rows.length,
        (worker, index) -> {
          int i = index / metrics.size();
          Metric metric = metrics.get(index % metrics.size());
          Evaluation evaluation = evaluations[i];
          rows[index] =
              new Results.Measurement(
                  lexicons.get(i).getKey(),
                  test.name(),
                  metric,
                  evaluation,
                  intervals ? evaluation.interval(metric, resampling) : null,
                  base < 0 || i == base
                      ? null
                      : evaluation.against(evaluations[base], metric, resampling));
        });
    return List.of(rows);
  }

  /** Collects the lexicons and tests, which the results keep in the order given. */
  public static final class Builder extends JobBuilder<Builder> {
    private final Map<String, Lexicon> lexicons = new LinkedHashMap<>();
    private final Map<String, NamedTest> tests = new LinkedHashMap<>();
    private @Nullable String baseline;
    private boolean intervals;
    private @Nullable Resampling resampling;

    private Builder() {}

    /** Adds a lexicon under a name that no other has. */
    public Builder lexicon(String name, Lexicon lexicon) {
      return add("lexicon", lexicons, name, Objects.requireNonNull(lexicon, "lexicon"));
    }

    /** Adds a test under a name that no other has. With no metric given, its main ones show. */
    public Builder test(String name, Evaluator evaluator, Metric... metrics) {
      Objects.requireNonNull(evaluator, "evaluator");
      List<Metric> distinct = List.of(metrics).stream().distinct().toList();
      return add("test", tests, name, new NamedTest(name, evaluator, distinct));
    }

    /** Adds 95% bootstrap intervals to the results. */
    public Builder intervals() {
      intervals = true;
      return this;
    }

    /**
     * Adds bootstrap intervals to the results; paired tests use the same settings. Their seed
     * replaces {@link #seed}.
     */
    public Builder intervals(Resampling resampling) {
      this.resampling = Objects.requireNonNull(resampling, "resampling");
      return intervals();
    }

    /** Adds a paired test of every other lexicon against the one of this name. */
    public Builder baseline(String lexiconName) {
      baseline = Objects.requireNonNull(lexiconName, "lexiconName");
      return this;
    }

    /** Returns the comparison. */
    public Comparison build() {
      if (lexicons.isEmpty() || tests.isEmpty()) {
        throw new IllegalStateException("a comparison needs a lexicon(..) and a test(..)");
      }
      if (baseline != null && !lexicons.containsKey(baseline)) {
        throw new IllegalStateException(
            "the baseline \"" + baseline + "\" is not among the lexicons " + lexicons.keySet());
      }
      return new Comparison(this, jobSettings());
    }

    private <T> Builder add(String kind, Map<String, T> named, String name, T value) {
      if (named.putIfAbsent(Objects.requireNonNull(name, "name"), value) != null) {
        throw new IllegalArgumentException("there is already a " + kind + " \"" + name + "\"");
      }
      return this;
    }
  }
}
