package dev.lexicon.benchmarks.adaptation;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.benchmarks.english.BuildEnglish;
import dev.lexicon.benchmarks.english.Domains;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Review;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Adaptation's accuracy on whole reviews, by the sign of the score, and its peers'. */
public final class ReviewAccuracy {
  private static final int FEW_REVIEWS = 200;
  private static final int DRAWS = 5;

  private final Table table = new Table("train → test");
  private final Map<String, DoubleSummaryStatistics> onMdsd = new LinkedHashMap<>();

  private ReviewAccuracy() {}

  /** The built-in lexicon, and Adaptation with several settings. */
  public static Table settings() throws IOException {
    ReviewAccuracy figures = new ReviewAccuracy();
    for (Task task : Task.ALL) {
      try (Corpus training = Corpus.read(Data.set(task.training()))) {
        Map<String, Lexicon> lexicons = new LinkedHashMap<>();
        lexicons.put("built-in, not adapted", Lexicons.of(training.rules().language()));
        lexicons.put("default", Task.adapted(task.training()));
        lexicons.put("`maxCues(0)`", Adaptation.builder().maxCues(0).build().adapt(training));
        lexicons.put(
            "5,000 entries", Adaptation.builder().maxEntries(5_000).build().adapt(training));
        lexicons.put("empty prior", adapt(Lexicon.empty(), training));
        for (String test : task.tests()) {
          List<Review> examples = Task.examples(test);
          lexicons.forEach(
              (name, lexicon) -> figures.put(task, test, name, Task.accuracy(lexicon, examples)));
        }
      }
    }
    return figures.withMean();
  }

  /** From priors that were rebuilt without the domain, on all its reviews and on a few. */
  public static Table unseen() throws IOException {
    ReviewAccuracy figures = new ReviewAccuracy();
    Map<String, List<Review>> domains = Domains.read();
    Map<List<String>, Lexicon> priors = new HashMap<>();
    for (Task task : Task.ALL.stream().filter(Task::isEnglish).toList()) {
      Lexicon prior = priors.get(task.leftOut());
      if (prior == null) {
        Map<String, List<Review>> others = new LinkedHashMap<>(domains);
        task.leftOut().forEach(others::remove);
        prior = BuildEnglish.from(others);
        priors.put(task.leftOut(), prior);
      }
      try (Corpus training = Corpus.read(Data.set(task.training()))) {
        figures.addUnseen(task, prior, training);
      }
    }
    return figures.withMean();
  }

  private void addUnseen(Task task, Lexicon prior, Corpus training) throws IOException {
    Lexicon adapted = adapt(prior, training);
    List<Lexicon> fromFew = new ArrayList<>();
    List<Review> reviews = new ArrayList<>(training.reviews().toList());
    for (int draw = 0; draw < DRAWS; draw++) {
      Collections.shuffle(reviews, new Random(draw));
      try (Corpus few = Corpus.of(reviews.subList(0, FEW_REVIEWS))) {
        fromFew.add(adapt(prior, few));
      }
    }
    for (String test : task.tests()) {
      List<Review> examples = Task.examples(test);
      DoubleSummaryStatistics few =
          fromFew.stream().mapToDouble(each -> Task.accuracy(each, examples)).summaryStatistics();
      put(task, test, "the prior alone", Task.accuracy(prior, examples));
      put(task, test, "adapted", Task.accuracy(adapted, examples));
      put(task, test, "on 200 reviews, mean", few.getAverage());
      put(task, test, "on 200 reviews, worst", few.getMin());
    }
  }

  /** VADER, and the classifiers trained on the same reviews. */
  public static Table classifiers() throws IOException {
    List<Command> peers = new ArrayList<>();
    for (Task task : Task.ALL) {
      try (Corpus training = Corpus.read(Data.set(task.training()))) {
        String stem = "peer-" + peers.size();
        Command peer =
            Command.python(
                "classifiers.py",
                PeerFiles.tokenised(stem, PeerFiles.polar(training), training.rules()));
        for (String test : task.tests()) {
          List<Review> examples = Task.examples(test);
          String name = stem + "-" + task.tests().indexOf(test);
          peer =
              peer.with(
                  PeerFiles.tokenised(name, examples, training.rules()),
                  PeerFiles.raw(name + "-raw", examples));
        }
        peers.add(peer);
      }
    }
    // They take minutes, mostly on one core each.
    List<Command.Result> results = peers.parallelStream().map(Command::run).toList();
    ReviewAccuracy figures = new ReviewAccuracy();
    for (Task task : Task.ALL) {
      Command.Result result = results.get(Task.ALL.indexOf(task));
      for (String test : task.tests()) {
        for (String peer : List.of("VADER", "fastText", "TF-IDF", "NBSVM")) {
          if (task.isEnglish() || !peer.equals("VADER")) {
            figures.put(task, test, peer, result.figure(peer + " " + task.tests().indexOf(test)));
          }
        }
      }
    }
    return figures.withMean();
  }

  private static Lexicon adapt(Lexicon prior, Corpus corpus) {
    return Adaptation.builder().prior(prior).build().adapt(corpus);
  }

  private void put(Task task, String test, String column, double accuracy) {
    table.put(task.title(test), column, accuracy);
    if (test.startsWith("mdsd/")) {
      onMdsd.computeIfAbsent(column, name -> new DoubleSummaryStatistics()).accept(accuracy);
    }
  }

  private Table withMean() {
    onMdsd.forEach((column, all) -> table.put("MDSD, mean", column, all.getAverage()));
    return table;
  }
}
