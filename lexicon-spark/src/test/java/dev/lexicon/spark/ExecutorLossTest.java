package dev.lexicon.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.core.Scorer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerExecutorRemoved;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Two executor processes on loopback. */
class ExecutorLossTest {
  @RegisterExtension static final TestSpark spark = cluster();

  private final AtomicInteger removed = new AtomicInteger();
  private final Set<String> workers = ConcurrentHashMap.newKeySet();

  private static TestSpark cluster() {
    // The workers insist on an installation, but the executors run on this JVM's class path.
    try {
      Path home = Path.of(System.getenv("SPARK_HOME"));
      Files.createDirectories(home.resolve("jars"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<String, Object> options = new HashMap<>();
    options.put("spark.executor.extraClassPath", System.getProperty("java.class.path"));
    options.put("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1");
    options.put("spark.scheduler.minRegisteredResourcesRatio", 1);
    options.put("spark.scheduler.maxRegisteredResourcesWaitingTime", "300s");
    options.put("spark.cores.max", 2);
    options.put("spark.shuffle.io.maxRetries", 0);
    return new TestSpark("local-cluster[2,1,1024]", options);
  }

  @Test
  void killingAnExecutorMidwayChangesNothing() {
    // Over a million tokens, so that both executors hold a partition of the reviews.
    List<Row> rows = MadeUpReviews.english(150_000);
    Dataset<Row> reviews = spark.reviews(rows, 6);
    spark.session().sparkContext().addSparkListener(new Watcher());
    List<ProcessHandle> killed = new ArrayList<>();
    LexiconEstimator estimator =
        new LexiconEstimator()
            .setProgress(
                progress -> {
                  if (progress.stage().equals("tuning") && killed.isEmpty()) {
                    assertThat(workers).hasSize(2);
                    killed.add(killAnExecutor());
                  }
                });

    LexiconModel model = estimator.fit(reviews);

    assertThat(killed).singleElement().matches(process -> !process.isAlive());
    assertThat(removed).hasValue(1);
    assertThat(model.lexicon()).isEqualTo(MadeUpReviews.adapt(rows, Adaptation.builder()));
    assertThat(model.transform(reviews).first().<Double>getAs("sentiment_score"))
        .isEqualTo(Scorer.of(model.lexicon()).score(rows.get(0).getString(0)).value());
  }

  private static ProcessHandle killAnExecutor() {
    ProcessHandle executor = ProcessHandle.current().children().findFirst().orElseThrow();
    executor.destroyForcibly();
    return executor.onExit().join();
  }

  private final class Watcher extends SparkListener {
    @Override
    public void onTaskEnd(SparkListenerTaskEnd end) {
      workers.add(end.taskInfo().executorId());
    }

    @Override
    public void onExecutorRemoved(SparkListenerExecutorRemoved event) {
      removed.incrementAndGet();
    }
  }
}
