package dev.lexicon.benchmarks.adaptation;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Scorer;
import dev.lexicon.eval.Evaluation;
import dev.lexicon.eval.Metric;
import dev.lexicon.eval.ReviewEvaluator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;

/** Short texts in three classes, judged by the label, beside VADER and TF-IDF. */
public final class SentenceAccuracy {
  private static final String SETS =
      "tweeteval tweets reddit stackoverflow dynasent sst airline debate emobank";

  /** On VADER's scale of -4 to 4. */
  private static final double STRONG = 2.5;

  private SentenceAccuracy() {}

  /** The built-in lexicon on sentences, graded phrases and strong words. */
  public static String builtIn() throws IOException {
    Table table = new Table("set");
    for (String set : SETS.split(" ", -1)) {
      put(table, set, Lexicons.english(), set, Command.python("sentences.py", test(set)).run());
    }
    Scorer scorer = Scorer.of(Lexicons.english());
    List<JsonNode> phrases = Data.records("sentences/phrases.test");
    double spearman =
        new SpearmansCorrelation()
            .correlation(
                phrases.stream().mapToDouble(phrase -> phrase.get("value").asDouble()).toArray(),
                phrases.stream()
                    .mapToDouble(phrase -> scorer.score(phrase.get("text").asText()).value())
                    .toArray());
    double peer = Command.python("sentences.py", test("phrases")).run().figure("VADER Spearman");
    return table
        + "\n"
        + new Table("test")
            .put("graded phrases, Spearman", "Lexicon", spearman)
            .put("graded phrases, Spearman", "VADER", peer)
            .put("VADER's strong words, right label", "Lexicon", onStrongWords(scorer));
  }

  private static double onStrongWords(Scorer scorer) throws IOException {
    Map<String, Label> words = new HashMap<>();
    for (String line : Files.readAllLines(Data.path("lexicons/vader_lexicon.txt"))) {
      String[] cells = line.split("\t", -1);
      double rating = Double.parseDouble(cells[1]);
      if (cells[0].matches("[a-z]+") && Math.abs(rating) >= STRONG) {
        words.put(cells[0], rating > 0 ? Label.POSITIVE : Label.NEGATIVE);
      }
    }
    return words.entrySet().stream()
        .mapToInt(word -> scorer.score(word.getKey()).label() == word.getValue() ? 1 : 0)
        .average()
        .orElseThrow();
  }

  /** Lexicons that were adapted on a domain's reviews, or on the set's own labels. */
  public static Table adapted() throws IOException {
    Table table = new Table("train → test");
    for (String set : List.of("restaurants", "laptops")) {
      String domain = Task.domainFor(set);
      Command.Result peers = Command.python("sentences.py", test(set)).run();
      Lexicon lexicon = Task.adapted("reviews/" + domain + ".train");
      put(table, "reviews of " + domain + " → " + set, lexicon, set, peers);
    }
    for (String set : List.of("airline", "finance")) {
      String training = "sentences/" + set + ".train";
      Command.Result peers = Command.python("sentences.py", test(set), Data.set(training)).run();
      put(table, set, Task.adapted(training), set, peers);
      table.put(set, "TF-IDF, F1", peers.figure("TF-IDF F1"));
    }
    return table;
  }

  private static void put(
      Table table, String row, Lexicon lexicon, String set, Command.Result peers)
      throws IOException {
    try (Corpus sentences = Corpus.read(test(set))) {
      Evaluation ours = ReviewEvaluator.withNeutral(sentences).evaluate(lexicon);
      table
          .put(row, "Lexicon, F1", ours.value(Metric.MACRO_F1))
          .put(row, "VADER, F1", peers.figure("VADER F1"))
          .put(row, "Lexicon, neutral called polar", 1 - ours.value(Metric.NEUTRAL_RECALL))
          .put(row, "VADER, neutral called polar", peers.figure("VADER polar"));
    }
  }

  private static Path test(String set) {
    return Data.set("sentences/" + set + ".test");
  }
}
