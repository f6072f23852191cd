package dev.lexicon.benchmarks.adaptation;

import static dev.lexicon.benchmarks.support.Table.format;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.adapt.AspectDiscovery;
import dev.lexicon.adapt.Induction;
import dev.lexicon.adapt.Pmi;
import dev.lexicon.benchmarks.support.Clock;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.aspect.AspectScorer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Times learning and scoring, beside fastText, which gets the same reviews already tokenised. */
public final class AdaptationSpeed {
  private static final List<String> DOMAINS = List.of("restaurants", "tablets", "movies");
  private static final int SHORT_TEXT = 2048;

  private AdaptationSpeed() {}

  /** From a file of reviews to a saved model. */
  public static Table training() throws IOException {
    Table table = new Table("file to saved model");
    for (String domain : DOMAINS) {
      Path file = Data.firstReviews(domain, Integer.MAX_VALUE);
      Command fastText;
      String column;
      try (Corpus corpus = Corpus.read(file)) {
        fastText =
            fastText(PeerFiles.tokenised("speed.txt", PeerFiles.polar(corpus), corpus.rules()));
        column = format("%s, %.1fM words", domain, corpus.tokenCount() / 1e6);
      }
      double peer = Clock.median(fastText::run);
      table.put("fastText", column, Table.time(peer));
      Path lexicon = Data.scratch("speed.tsv");
      for (boolean cues : new boolean[] {true, false}) {
        String name = cues ? "`Adaptation`" : "`maxCues(0)`";
        Command cold = Command.java(FileToLexicon.class, List.of(), file, lexicon, cues);
        table.put(name + ", new JVM", column, Table.time(toNewFile(lexicon, cold::run), peer));
        Clock.Work<?> job = () -> FileToLexicon.run(file, lexicon, cues);
        toNewFile(lexicon, job);
        table.put(name + ", warm JVM", column, Table.time(toNewFile(lexicon, job), peer));
      }
      Command.of("bin/lexicon", "--version").run(); // Builds the jar, if need be.
      Command learn = Command.of("bin/lexicon", "learn").with(file, "--quiet", "--out", lexicon);
      table.put("`bin/lexicon learn`", column, Table.time(toNewFile(lexicon, learn::run), peer));
    }
    return table;
  }

  /** Saving over a lexicon would first read it, to keep its corrections. */
  private static double toNewFile(Path lexicon, Clock.Work<?> job) throws IOException {
    return Clock.medianOf(
        () -> {
          Files.deleteIfExists(lexicon);
          return Clock.once(job);
        });
  }

  private static Command fastText(Path tokenised) throws IOException {
    String options = "supervised -dim 10 -wordNgrams 2 -epoch 5 -thread 2 -verbose 0";
    return Command.of(("fasttext " + options).split(" ", -1))
        .with("-input", tokenised, "-output", Data.scratch("speed-model"));
  }

  /** Rates of scoring, and the time for one short text. */
  public static Table scoring() throws IOException {
    Table table = new Table("scoring");
    for (String domain : DOMAINS) {
      try (Corpus corpus = Corpus.read(Data.firstReviews(domain, Integer.MAX_VALUE))) {
        scoring(corpus, table, domain);
      }
    }
    return table;
  }

  private static void scoring(Corpus corpus, Table table, String column) throws IOException {
    List<Review> reviews = PeerFiles.polar(corpus);
    List<String> texts = reviews.stream().map(Review::text).toList();
    double megabytes = Files.size(PeerFiles.raw("speed-raw.txt", reviews)) / 1e6;
    double peer = fastTextPredicts(PeerFiles.tokenised("speed.txt", reviews, corpus.rules()));
    table.put("fastText", column, format("%.0f MB/s", megabytes / peer));

    Scorer scorer = Scorer.of(Adaptation.builder().build().adapt(corpus));
    Scorer pure = Scorer.of(Adaptation.builder().maxCues(0).build().adapt(corpus));
    Map<String, Clock.Work<?>> jobs = new LinkedHashMap<>();
    jobs.put("`score`", each(texts, text -> scorer.score(text).value()));
    jobs.put("`score`, with `maxCues(0)`", each(texts, text -> pure.score(text).value()));
    jobs.put("`explain`", each(texts, text -> scorer.explain(text).value()));
    jobs.put("`scoreSentences`", each(texts, text -> scorer.scoreSentences(text).size()));
    AspectScorer byAspect =
        AspectScorer.of(
            scorer.lexicon(), AspectDiscovery.builder().build().discover(corpus, scorer.lexicon()));
    jobs.put("`mentions`", each(texts, text -> byAspect.mentions(text).size()));
    jobs.put("`scoreAll`, on every core", () -> scorer.scoreAll(texts));
    for (Map.Entry<String, Clock.Work<?>> job : jobs.entrySet()) {
      double ours = Clock.median(job.getValue());
      table.put(job.getKey(), column, format("%.0f MB/s (%.1f×)", megabytes / ours, peer / ours));
    }

    String joined = String.join(" ", texts);
    double[] micros = new double[Math.min(20_000, joined.length() / SHORT_TEXT)];
    for (int i = 0; i < micros.length; i++) {
      String text = joined.substring(i * SHORT_TEXT, (i + 1) * SHORT_TEXT);
      micros[i] = 1e6 * Clock.once(() -> scorer.score(text));
    }
    Arrays.sort(micros);
    table.put(
        "a 2 KB text: median, 99th percentile",
        column,
        format("%.0f µs, %.0f µs", micros[micros.length / 2], micros[micros.length * 99 / 100]));
  }

  private static double fastTextPredicts(Path tokenised) throws IOException {
    fastText(tokenised).run();
    Command predict = Command.of("fasttext", "predict").with(Data.scratch("speed-model.bin"));
    Path nothing = Files.writeString(Data.scratch("empty.txt"), "");
    return Clock.median(predict.with(tokenised)::run) - Clock.median(predict.with(nothing)::run);
  }

  private static Clock.Work<Double> each(List<String> texts, ToDoubleFunction<String> job) {
    return () -> texts.stream().mapToDouble(job).sum();
  }

  /** From {@code Lexicons.english()} to a score. */
  public static String firstScore() throws IOException {
    Command first = Command.java(FirstScore.class, List.of());
    double seconds = Clock.medianOf(() -> first.run().figure("seconds"));
    return "The first score takes " + Table.time(seconds) + ".\n";
  }

  /** Learning without ratings. */
  public static Table induction() throws IOException {
    Table table = new Table("corpus");
    for (String domain : List.of("tablets", "hotels-es", "takeaway-zh")) {
      try (Corpus texts =
          Corpus.from(Data.set("reviews/" + domain + ".train")).ignoreRatings().read()) {
        table.put(domain, "words", format("%.2fM", texts.tokenCount() / 1e6));
        double induction = Clock.once(() -> Induction.builder().build().induce(texts));
        table.put(domain, "`Induction`", Table.time(induction));
        table.put(
            domain, "`Pmi`", Table.time(Clock.once(() -> Pmi.builder().build().induce(texts))));
      }
    }
    return table;
  }
}
