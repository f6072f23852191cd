package dev.lexicon.benchmarks.adaptation;

import static dev.lexicon.benchmarks.support.Table.format;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lexicon.adapt.AspectDiscovery;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.core.aspect.Mention;
import dev.lexicon.eval.Evaluation;
import dev.lexicon.eval.Metric;
import dev.lexicon.eval.TargetEvaluator;
import dev.lexicon.eval.TargetEvaluator.Target;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Aspects that were learned from reviews alone, judged on sentences with labelled targets. */
public final class AspectAccuracy {
  private static final List<String> SETS =
      List.of(
          "restaurants", "laptops", "arts-restaurants", "arts-laptops", "mams", "es-restaurants");
  private static final List<String> SEEDS = List.of("food", "staff", "ambience");
  private static final Map<String, AspectScorer> DISCOVERED = new HashMap<>();

  private AspectAccuracy() {}

  /** The label of given targets, in three classes. */
  public static Table targets() throws IOException {
    Table table = new Table("accuracy");
    for (String set : SETS) {
      AspectScorer scorer = discovered(set);
      List<Target> targets = targets(set);
      TargetEvaluator test = TargetEvaluator.of(targets);
      Evaluation ours = test.evaluate(scorer);
      Scorer sentences = Scorer.of(scorer.lexicon());
      long right =
          targets.stream()
              .filter(target -> labelOf(sentences, target.text()) == target.label())
              .count();
      table
          .put(set, "learned from", domainFor(set))
          .put(set, "the sentence's label", (double) right / targets.size())
          .put(set, "no aspects file", test.evaluate(scorer.lexicon()).accuracy())
          .put(set, "`scoreTarget`", ours.accuracy())
          .put(set, "its macro F1", ours.value(Metric.MACRO_F1));
    }
    return table;
  }

  private static Label labelOf(Scorer scorer, String text) {
    Label label = scorer.score(text).label();
    return label == Label.NO_EVIDENCE ? Label.NEUTRAL : label;
  }

  /** How many targets the discovered terms find, and how well three seeds sort sentences. */
  public static String discovery() throws IOException {
    Table table = new Table("targets");
    for (String set : List.of("restaurants", "laptops", "es-restaurants")) {
      AspectScorer scorer = discovered(set);
      Aspects aspects = scorer.aspects();
      List<Target> targets = targets(set);
      long exact = targets.stream().filter(target -> isMention(scorer, target)).count();
      table
          .put(set, "aspects", format("%d", aspects.names().size()))
          .put(
              set,
              "terms",
              format(
                  "%,d",
                  aspects.names().stream().mapToInt(name -> aspects.terms(name).size()).sum()))
          .put(set, "pairs", format("%,d", aspects.pairs().size()))
          .put(set, "overlapped by a mention", TargetEvaluator.of(targets).coverage(scorer))
          .put(set, "exactly a mention", (double) exact / targets.size());
    }
    return table + "\n" + categories();
  }

  private static boolean isMention(AspectScorer scorer, Target target) {
    return scorer.mentions(target.text()).stream()
        .anyMatch(mention -> mention.start() == target.start() && mention.end() == target.end());
  }

  private static Table categories() throws IOException {
    AspectDiscovery.Builder seeded = AspectDiscovery.builder();
    SEEDS.forEach(seeded::aspect);
    AspectScorer scorer = scorer("restaurants", seeded);
    List<String> gold = new ArrayList<>();
    List<String> given = new ArrayList<>();
    List<String> right = new ArrayList<>();
    for (JsonNode sentence : Data.records("aspects/citysearch.test")) {
      String category = sentence.get("aspects").get(0).get("category").asText();
      List<String> found =
          scorer.mentions(sentence.get("text").asText()).stream().map(Mention::aspect).toList();
      String commonest =
          found.stream()
              .max(Comparator.comparingInt(name -> Collections.frequency(found, name)))
              .orElse(scorer.aspects().names().get(0));
      gold.add(category);
      given.add(commonest);
      right.add(category.equals(commonest) ? category : "");
    }
    Table table = new Table("F1");
    double weighted = 0;
    for (String seed : SEEDS) {
      int size = Collections.frequency(gold, seed);
      double f1 =
          2.0 * Collections.frequency(right, seed) / (size + Collections.frequency(given, seed));
      table.put("citysearch", seed, f1);
      weighted += f1 * size / gold.size();
    }
    return table.put("citysearch", "weighted", weighted);
  }

  private static String domainFor(String set) {
    return set.startsWith("es-")
        ? "hotels-es"
        : set.endsWith("laptops") ? "tablets" : "restaurants";
  }

  private static AspectScorer discovered(String set) throws IOException {
    AspectScorer scorer = DISCOVERED.get(domainFor(set));
    if (scorer == null) {
      scorer = scorer(domainFor(set), AspectDiscovery.builder());
      DISCOVERED.put(domainFor(set), scorer);
    }
    return scorer;
  }

  private static AspectScorer scorer(String domain, AspectDiscovery.Builder discovery)
      throws IOException {
    String training = "reviews/" + domain + ".train";
    Lexicon lexicon = Task.adapted(training);
    try (Corpus corpus = Corpus.read(Data.set(training))) {
      return AspectScorer.of(lexicon, discovery.build().discover(corpus, lexicon));
    }
  }

  private static List<Target> targets(String set) throws IOException {
    List<Target> targets = new ArrayList<>();
    for (JsonNode sentence : Data.records("aspects/" + set + ".test")) {
      for (JsonNode aspect : sentence.get("aspects")) {
        String polarity = aspect.path("polarity").asText();
        if (aspect.path("to").asInt() > 0 && !polarity.equals("conflict")) {
          targets.add(
              new Target(
                  sentence.get("text").asText(),
                  aspect.get("from").asInt(),
                  aspect.get("to").asInt(),
                  Label.valueOf(polarity.toUpperCase(Locale.ROOT))));
        }
      }
    }
    return targets;
  }
}
