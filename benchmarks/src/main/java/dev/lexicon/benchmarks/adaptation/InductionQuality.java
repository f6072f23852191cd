package dev.lexicon.benchmarks.adaptation;

import static dev.lexicon.benchmarks.support.Table.figure;
import static dev.lexicon.benchmarks.support.Table.format;

import dev.lexicon.adapt.Induction;
import dev.lexicon.adapt.Pmi;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import dev.lexicon.eval.Evaluation;
import dev.lexicon.eval.Interval;
import dev.lexicon.eval.Metric;
import dev.lexicon.eval.ReviewEvaluator;
import dev.lexicon.eval.WordEvaluator;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** Learns from each training file with its ratings left unread. */
public final class InductionQuality {
  private InductionQuality() {}

  /** The accuracy on the test reviews and, without the seeds, on the adjectives. */
  public static String tables() throws IOException {
    Table reviews = new Table("accuracy on reviews");
    Table words = new Table("adjectives: accuracy / coverage");
    for (String domain : Task.DOMAINS) {
      String stem = "reviews/" + domain;
      try (Corpus texts = Corpus.from(Data.set(stem + ".train")).ignoreRatings().read();
          Corpus test = Corpus.read(Data.set(stem + ".test"))) {
        ReviewEvaluator evaluator = ReviewEvaluator.of(test);
        Map<String, Lexicon> lexicons = new LinkedHashMap<>();
        lexicons.put("PMI, window", Pmi.builder().build().induce(texts));
        lexicons.put(
            "Induction, default seeds and no prior",
            Induction.builder().prior(Lexicon.empty()).build().induce(texts));
        Lexicon builtIn = Lexicons.of(texts.rules().language());
        Lexicon induced = Induction.builder().build().induce(texts);
        lexicons.put("the built-in lexicon", builtIn);
        lexicons.put("Induction from it (the default)", induced);
        lexicons.forEach(
            (row, each) -> reviews.put(row, domain, evaluator.evaluate(each).accuracy()));
        Evaluation before = evaluator.evaluate(builtIn);
        Interval gain = evaluator.evaluate(induced).against(before, Metric.ACCURACY).gain();
        reviews.put(
            "gain, with its 95% interval",
            domain,
            format("%s (%s to %s)", figure(gain.value()), figure(gain.low()), figure(gain.high())));
        if (Task.WITH_ADJECTIVES.contains(domain)) {
          WordEvaluator adjectives =
              WordEvaluator.read(Data.path("adjectives/" + domain + ".tsv"))
                  .without(TextRules.english().words(WordList.POSITIVE_SEEDS))
                  .without(TextRules.english().words(WordList.NEGATIVE_SEEDS));
          lexicons.forEach(
              (row, each) -> words.put(row, domain, Task.withCoverage(adjectives.evaluate(each))));
        }
      }
    }
    return reviews + "\n" + words;
  }
}
