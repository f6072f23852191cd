package dev.lexicon.benchmarks.adaptation;

import static dev.lexicon.benchmarks.support.Table.figure;
import static dev.lexicon.benchmarks.support.Table.format;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Match;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.HeldOutRecord;
import dev.lexicon.eval.WordEvaluator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** What a reader sees of an adapted lexicon: its rows, and its explanations. */
public final class Opinions {
  private Opinions() {}

  /** What Adaptation adds and records in each domain of reviews. */
  public static Table rows() throws IOException {
    Table table = new Table("domain");
    for (String domain : Task.DOMAINS) {
      Lexicon adapted = Task.adapted("reviews/" + domain + ".train");
      Lexicon prior = Learning.prior(null, adapted.rules());
      long added =
          adapted.opinions().stream()
              .filter(row -> prior.entry(row.term()).filter(Entry::isOpinion).isEmpty())
              .count();
      Scorer scorer = Scorer.of(adapted);
      double shown =
          Task.examples("reviews/" + domain + ".test").stream()
              .mapToInt(review -> scorer.explain(review.text()).opinions().size())
              .average()
              .orElseThrow();
      table
          .put(domain, "opinions", format("%,d", adapted.opinions().size()))
          .put(domain, "added", format("%,d", added))
          .put(domain, "cues", format("%,d", adapted.cues().size()))
          .put(domain, "shown a review", format("%.1f", shown));
      HeldOutRecord.in(adapted.provenance())
          .ifPresent(signs -> table.put(domain, "recorded accuracy", signs.balancedAccuracy()));
      if (Task.WITH_ADJECTIVES.contains(domain)) {
        WordEvaluator adjectives = WordEvaluator.read(Data.path("adjectives/" + domain + ".tsv"));
        table.put(domain, "adjectives", Task.withCoverage(adjectives.evaluate(adapted)));
      }
    }
    return table;
  }

  /** How the shown opinions overlap the words that people marked. */
  public static Table explanations() throws IOException {
    Table table = new Table("precision / recall");
    for (String set : List.of("restaurants", "laptops")) {
      List<JsonNode> sentences = Data.records("aspects/" + set + "-opinions.test");
      Lexicon adapted = Task.adapted("reviews/" + Task.domainFor(set) + ".train");
      table.put("adapted", set, overlap(Scorer.of(adapted), sentences));
      table.put("built-in", set, overlap(Scorer.of(Lexicons.english()), sentences));
    }
    return table;
  }

  private static String overlap(Scorer scorer, List<JsonNode> sentences) {
    DoubleSummaryStatistics precision = new DoubleSummaryStatistics();
    DoubleSummaryStatistics recall = new DoubleSummaryStatistics();
    for (JsonNode sentence : sentences) {
      List<Match> shown = scorer.explain(sentence.get("text").asText()).opinions();
      List<JsonNode> marked = new ArrayList<>();
      sentence.get("opinions").forEach(marked::add);
      for (Match match : shown) {
        precision.accept(marked.stream().anyMatch(span -> meet(match, span)) ? 1 : 0);
      }
      for (JsonNode span : marked) {
        recall.accept(shown.stream().anyMatch(match -> meet(match, span)) ? 1 : 0);
      }
    }
    return figure(precision.getAverage()) + " / " + figure(recall.getAverage());
  }

  private static boolean meet(Match match, JsonNode span) {
    return match.start() < span.get("to").asInt() && span.get("from").asInt() < match.end();
  }
}
