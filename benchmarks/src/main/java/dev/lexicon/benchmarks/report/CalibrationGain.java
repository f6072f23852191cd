package dev.lexicon.benchmarks.report;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.tools.NeutralBand;
import dev.lexicon.eval.Metric;
import dev.lexicon.eval.ReviewEvaluator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** What a neutral band calibrated on 300 reviews gains on others, in five draws. */
public final class CalibrationGain {
  private static final int CALIBRATED_ON = 300;

  private CalibrationGain() {}

  /** Splits a training file, since the test files have no middle ratings. */
  public static Table table() throws IOException {
    List<Review> all;
    try (Corpus file = Corpus.read(Data.set("reviews/restaurants.train"))) {
      all = new ArrayList<>(file.reviews().toList());
    }
    Collections.shuffle(all, new Random(1));
    int learned = all.size() / 5;
    int used = learned + all.size() / 20;
    Table table = new Table("lexicon");
    try (Corpus reviews = Corpus.of(all.subList(0, learned));
        Corpus judged = Corpus.of(all.subList(learned, used))) {
      Map<String, Lexicon> lexicons = new LinkedHashMap<>();
      Lexicon adapted = Adaptation.builder().prior(Lexicon.empty()).build().adapt(reviews);
      lexicons.put("as adapted", adapted);
      for (int draw = 1; draw <= 5; draw++, used += CALIBRATED_ON) {
        try (Corpus labelled = Corpus.of(all.subList(used, used + CALIBRATED_ON))) {
          lexicons.put(
              "calibrated, draw " + draw, NeutralBand.calibrate(adapted, labelled).lexicon());
        }
      }
      ReviewEvaluator evaluator = ReviewEvaluator.withNeutral(judged);
      lexicons.forEach(
          (row, lexicon) ->
              table
                  .put(row, "band", lexicon.formula().neutralBand())
                  .put(row, "macro F1", evaluator.evaluate(lexicon).value(Metric.MACRO_F1)));
    }
    return table;
  }
}
