package dev.lexicon.benchmarks.adaptation;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.benchmarks.english.BuildEnglish;
import dev.lexicon.benchmarks.english.Domains;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.eval.Evaluation;
import dev.lexicon.eval.Metric;
import dev.lexicon.eval.WordEvaluator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * Prints Adaptation's accuracy on every test set. The arguments choose the columns: "default",
 * "unseen" (priors rebuilt without the domain) and "peers"; with none, all three.
 */
public final class AccuracyTable {
  private static final int FEW_REVIEWS = 200;
  private static final int DRAWS = 5;

  private final List<String> parts;
  private final Map<List<String>, Lexicon> priors = new HashMap<>();

  private AccuracyTable(List<String> parts) {
    this.parts = parts;
  }

  /** Prints one line for each test set. */
  public static void main(String[] args) throws IOException {
    AccuracyTable table =
        new AccuracyTable(args.length > 0 ? List.of(args) : List.of("default", "unseen", "peers"));
    for (Task task : Task.ALL) {
      try (Corpus training = Corpus.read(Data.path(task.training()))) {
        table.print(task, training);
      }
    }
  }

  private void print(Task task, Corpus training) throws IOException {
    Map<String, Lexicon> lexicons = new LinkedHashMap<>();
    List<Lexicon> fromFew = new ArrayList<>();
    if (parts.contains("default")) {
      lexicons.put("default", Adaptation.builder().build().adapt(training));
      lexicons.put("5,000 entries", Adaptation.builder().maxEntries(5_000).build().adapt(training));
      lexicons.put("empty prior", adapt(Lexicon.empty(), training));
    }
    if (parts.contains("unseen") && !task.leftOut().isEmpty()) {
      Lexicon prior = priorWithout(task.leftOut());
      lexicons.put("unseen prior", adapt(prior, training));
      lexicons.put("that prior alone", prior);
      List<Review> reviews = new ArrayList<>(training.reviews().toList());
      for (int draw = 0; draw < DRAWS; draw++) {
        Collections.shuffle(reviews, new Random(draw));
        try (Corpus few = Corpus.of(reviews.subList(0, FEW_REVIEWS))) {
          fromFew.add(adapt(prior, few));
        }
      }
    }
    for (String test : task.tests()) {
      List<Review> examples = Task.examples(test);
      Map<String, Double> row = new LinkedHashMap<>();
      lexicons.forEach((name, lexicon) -> row.put(name, Task.accuracy(lexicon, examples)));
      for (Lexicon lexicon : fromFew) {
        double accuracy = Task.accuracy(lexicon, examples);
        row.merge("on 200 reviews, mean", accuracy / DRAWS, Double::sum);
        row.merge("worst", accuracy, Math::min);
      }
      if (parts.contains("peers")) {
        addPeers(training, examples, row);
      }
      print(task.training() + " > " + test, row);
    }
    printAdjectives(task, lexicons);
  }

  private static Lexicon adapt(Lexicon prior, Corpus corpus) {
    return Adaptation.builder().prior(prior).build().adapt(corpus);
  }

  private Lexicon priorWithout(List<String> leftOut) throws IOException {
    Lexicon prior = priors.get(leftOut);
    if (prior == null) {
      Map<String, List<Review>> domains = Domains.read();
      leftOut.forEach(domains::remove);
      prior = BuildEnglish.from(domains);
      priors.put(leftOut, prior);
    }
    return prior;
  }

  private static void addPeers(Corpus training, List<Review> examples, Map<String, Double> row)
      throws IOException {
    Path train = PeerFiles.tokenised("peer-train.txt", PeerFiles.polar(training), training.rules());
    Path test = PeerFiles.tokenised("peer-test.txt", examples, training.rules());
    Path raw = PeerFiles.raw("peer-raw.txt", examples);
    String[] figures =
        Command.of("python", "benchmarks/peers/classifiers.py", train, test, raw)
            .run()
            .output()
            .strip()
            .split(" ", -1);
    List<String> names = List.of("VADER", "fastText", "TF-IDF", "NBSVM");
    for (int i = 0; i < names.size(); i++) {
      row.put(names.get(i), Double.parseDouble(figures[i]));
    }
  }

  private static void printAdjectives(Task task, Map<String, Lexicon> lexicons) throws IOException {
    for (String domain : List.of("restaurants", "tablets")) {
      if (task.training().contains(domain) && !lexicons.isEmpty()) {
        WordEvaluator adjectives = WordEvaluator.read(Data.path("adjectives/" + domain + ".tsv"));
        Map<String, Double> row = new LinkedHashMap<>();
        lexicons.forEach(
            (name, lexicon) -> {
              Evaluation result = adjectives.evaluate(lexicon);
              row.put(name, result.accuracy());
              row.put(name + " coverage", result.value(Metric.COVERAGE));
            });
        print("adjectives/" + domain, row);
      }
    }
  }

  private static void print(String title, Map<String, Double> row) {
    System.out.println(
        row.entrySet().stream()
            .map(cell -> String.format(Locale.ROOT, "%s %.4f", cell.getKey(), cell.getValue()))
            .collect(Collectors.joining(" | ", title + ": ", "")));
  }
}
