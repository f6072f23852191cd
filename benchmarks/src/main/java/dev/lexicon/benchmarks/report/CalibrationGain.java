package dev.lexicon.benchmarks.report;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.tools.NeutralBand;
import dev.lexicon.eval.Metric;
import dev.lexicon.eval.ReviewEvaluator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** What a neutral band calibrated on 300 reviews gains on 5,000 others, in five draws. */
public final class CalibrationGain {
  private static final int LEARNED_FROM = 20_000;
  private static final int JUDGED = 5_000;
  private static final int CALIBRATED_ON = 300;

  private CalibrationGain() {}

  /** Takes no arguments. It splits a training file, since the test files have no middle ratings. */
  public static void main(String[] args) throws IOException {
    List<Review> all;
    try (Corpus file = Corpus.read(Data.path("reviews/restaurants.train.jsonl.gz"))) {
      all = new ArrayList<>(file.reviews().toList());
    }
    Collections.shuffle(all, new Random(1));
    try (Corpus reviews = Corpus.of(all.subList(0, LEARNED_FROM));
        Corpus judged = Corpus.of(all.subList(LEARNED_FROM, LEARNED_FROM + JUDGED))) {
      Lexicon adapted = Adaptation.builder().prior(Lexicon.empty()).build().adapt(reviews);
      ReviewEvaluator evaluator = ReviewEvaluator.withNeutral(judged);
      print("default", adapted, evaluator);
      for (int draw = 0; draw < 5; draw++) {
        int from = LEARNED_FROM + JUDGED + draw * CALIBRATED_ON;
        try (Corpus labelled = Corpus.of(all.subList(from, from + CALIBRATED_ON))) {
          print("calibrated", NeutralBand.calibrate(adapted, labelled).lexicon(), evaluator);
        }
      }
    }
  }

  private static void print(String name, Lexicon lexicon, ReviewEvaluator evaluator) {
    System.out.printf(
        Locale.ROOT,
        "%-10s band %.3f  macro F1 %.3f%n",
        name,
        lexicon.formula().neutralBand(),
        evaluator.evaluate(lexicon).value(Metric.MACRO_F1));
  }
}
