package dev.lexicon.benchmarks.languages;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.eval.Metric;
import dev.lexicon.eval.ReviewEvaluator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The built-in lexicons beyond English, as they are and adapted. */
public final class LanguageAccuracy {
  private static final int FEW = 500;

  /** So few reviews are drawn several times, and the figures averaged. */
  private static final int DRAWS = 3;

  private LanguageAccuracy() {}

  /** Balanced accuracy by sign. */
  public static Table bySign() throws IOException {
    Table table = new Table("set");
    for (LanguageSet set :
        Stream.concat(LanguageSet.REVIEWS.stream(), LanguageSet.SENTENCES.stream()).toList()) {
      List<Review> test = set.read("test");
      Lexicon builtIn = Lexicons.of(set.language());
      table
          .put(set.name(), "built in", balanced(builtIn, test))
          .put(set.name(), "it scores 0", scoredZero(builtIn, test));
      if (set.hasTraining()) {
        List<Review> all = new ArrayList<>(set.read("train"));
        double whole = adapted(Adaptation.builder(), all, test);
        all.removeIf(review -> review.label().isEmpty());
        double few = 0;
        double unaided = 0;
        for (int draw = 0; draw < DRAWS; draw++) {
          Collections.shuffle(all, new Random(draw));
          List<Review> some = all.subList(0, Math.min(FEW, all.size()));
          few += adapted(Adaptation.builder(), some, test) / DRAWS;
          unaided += adapted(Adaptation.builder().prior(Lexicon.empty()), some, test) / DRAWS;
        }
        table
            .put(set.name(), "500 texts, no prior", unaided)
            .put(set.name(), "500 texts", few)
            .put(set.name(), "all texts", whole);
      }
    }
    return table;
  }

  /** Macro F1 of three classes, beside a classifier that was trained on each set. */
  public static Table threeClasses() throws IOException {
    Table table = new Table("set");
    for (LanguageSet set : LanguageSet.THREE_CLASS) {
      try (Corpus test = Corpus.of(set.read("test"))) {
        double ours =
            ReviewEvaluator.withNeutral(test)
                .evaluate(Lexicons.of(set.language()))
                .value(Metric.MACRO_F1);
        Command.Result peer =
            Command.python(
                    "sentences.py", Data.set(set.path() + ".test"), Data.set(set.path() + ".train"))
                .run();
        table
            .put(set.name(), "built in", ours)
            .put(set.name(), "TF-IDF, trained on the set", peer.figure("TF-IDF F1"));
      }
    }
    return table;
  }

  private static double adapted(Adaptation.Builder learner, List<Review> train, List<Review> test) {
    try (Corpus corpus = Corpus.of(train)) {
      return balanced(learner.build().adapt(corpus), test);
    }
  }

  private static double balanced(Lexicon lexicon, List<Review> test) {
    try (Corpus corpus = Corpus.of(test)) {
      return ReviewEvaluator.of(corpus).evaluate(lexicon).value(Metric.BALANCED_ACCURACY);
    }
  }

  private static double scoredZero(Lexicon lexicon, List<Review> test) {
    Scorer scorer = Scorer.of(lexicon);
    return test.stream()
        .filter(review -> review.label().orElse(Label.NEUTRAL) != Label.NEUTRAL)
        .mapToInt(review -> scorer.score(review.text()).value() == 0 ? 1 : 0)
        .average()
        .orElseThrow();
  }
}
