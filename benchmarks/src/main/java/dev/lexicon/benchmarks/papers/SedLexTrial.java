package dev.lexicon.benchmarks.papers;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.adapt.Baseline;
import dev.lexicon.adapt.Induction;
import dev.lexicon.adapt.RangeTransform;
import dev.lexicon.adapt.SedLex;
import dev.lexicon.adapt.internal.words.Lemmas;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.embeddings.DomainCentrality;
import dev.lexicon.embeddings.WordVectors;
import dev.lexicon.eval.Comparison;
import dev.lexicon.eval.Evaluation;
import dev.lexicon.eval.RegressionEvaluator;
import dev.lexicon.eval.Results;
import dev.lexicon.eval.ReviewEvaluator;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Every lexicon of the SEDLex tables, learned and judged in one domain. */
record SedLexTrial(
    List<String> rows,
    Results results,
    List<SedLex.Extraction> extractions,
    long reviews,
    int words,
    List<Double> centralities) {
  static final String PRIOR = "SentiWords";
  static final String MOD = "SEDLex-mod";
  static final String TRANS = "SEDLex-trans";
  static final String NEW_WORDS = "SEDLex-trans, newWords(true)";
  static final String TRANSFORMED_PRIOR = "transform of SentiWords";
  static final String ADAPTATION = "Adaptation, built-in prior";
  static final String FRESH = "Adaptation, no prior";
  static final String FROM_PRIOR = "Adaptation, SentiWords as prior";
  static final String NETWORK_FIRST = "SEDLex-trans, then Adaptation";
  static final String BUILT_IN_NETWORK_FIRST = "SEDLex-trans from built-in, then Adaptation";
  static final String NETWORK_LAST = "Adaptation, built-in prior, then SEDLex-trans";

  static SedLexTrial run(String train, String test, Lexicon prior, List<WordVectors> general)
      throws IOException {
    try (Corpus reviews = Corpus.read(Data.path(train + ".jsonl.gz"));
        Corpus heldOut = Corpus.read(Data.path(test + ".jsonl.gz"))) {
      SedLex.Result neural = SedLex.builder().prior(prior).build().train(reviews);
      Map<String, Lexicon> lexicons = lexicons(reviews, prior, neural);
      Comparison.Builder comparison = Comparison.builder();
      lexicons.forEach(comparison::lexicon);
      comparison.test("paper", RegressionEvaluator.of(heldOut));
      comparison.test("direct", ReviewEvaluator.of(heldOut));
      DomainCentrality centrality = DomainCentrality.builder().build();
      return new SedLexTrial(
          List.copyOf(lexicons.keySet()),
          comparison.build().run(),
          neural.extractions(),
          reviews.size(),
          neural.transformed().size(),
          general.stream().map(vectors -> centrality.measure(reviews, vectors)).toList());
    }
  }

  Evaluation paper(String row) {
    return results.evaluation(row, "paper");
  }

  Evaluation direct(String row) {
    return results.evaluation(row, "direct");
  }

  private static Map<String, Lexicon> lexicons(
      Corpus reviews, Lexicon prior, SedLex.Result neural) {
    Baseline.Builder baseline = Baseline.builder().vocabulary(prior);
    Lexicon random = baseline.kind(Baseline.Kind.RANDOM).build().adapt(reviews);
    Lexicon.Builder sharedPrior = Lexicon.builder();
    Lemmas lemmas = Lemmas.of(prior).orElseThrow();
    random
        .entries()
        .forEach(
            word ->
                sharedPrior.put(word.term(), lemmas.entry(word.term()).orElseThrow().polarity()));
    RangeTransform transform = RangeTransform.builder().build();
    Lexicon adapted = adapt(Lexicons.english(), reviews);

    Map<String, Lexicon> lexicons = new LinkedHashMap<>();
    lexicons.put("random", random);
    lexicons.put("CS raw", baseline.kind(Baseline.Kind.CS_RAW).build().adapt(reviews));
    lexicons.put(
        "CS normalised", baseline.kind(Baseline.Kind.CS_NORMALISED).build().adapt(reviews));
    lexicons.put("CS TF-IDF", baseline.kind(Baseline.Kind.CS_TF_IDF).build().adapt(reviews));
    lexicons.put(PRIOR, sharedPrior.build());
    lexicons.put(MOD, neural.modified());
    lexicons.put(TRANS, neural.transformed());
    lexicons.put(NEW_WORDS, SedLex.builder().prior(prior).newWords(true).build().adapt(reviews));
    lexicons.put("SentiWords, all words", prior);
    lexicons.put(TRANSFORMED_PRIOR, transform.transform(prior, reviews));
    lexicons.put("transform of random", transform.transform(random, reviews));
    lexicons.put("built-in", Lexicons.english());
    lexicons.put("Induction", Induction.builder().build().induce(reviews));
    lexicons.put(ADAPTATION, adapted);
    lexicons.put(FRESH, adapt(Lexicon.empty(), reviews));
    lexicons.put(FROM_PRIOR, adapt(prior, reviews));
    lexicons.put(NETWORK_FIRST, adapt(neural.transformed(), reviews));
    lexicons.put(BUILT_IN_NETWORK_FIRST, adapt(SedLex.builder().build().adapt(reviews), reviews));
    lexicons.put(NETWORK_LAST, SedLex.builder().prior(adapted).build().adapt(reviews));
    return lexicons;
  }

  private static Lexicon adapt(Lexicon prior, Corpus reviews) {
    return Adaptation.builder().prior(prior).build().adapt(reviews);
  }
}
