package dev.lexicon.eval;

import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.eval.internal.stats.Outcomes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The word test: does a lexicon give gold words the right sign? Accuracy is over the covered words,
 * those whose polarity is known and not 0; a class's accuracy is its recall.
 */
public final class WordEvaluator implements Evaluator {
  private final Lexicon gold;
  private final List<Entry> words;

  private WordEvaluator(Lexicon gold) {
    this.gold = gold;
    words = gold.entries().stream().filter(entry -> entry.polarity() != 0).toList();
    if (words.isEmpty()) {
      throw new IllegalArgumentException("the gold list has no positive or negative word");
    }
  }

  /** Reads a gold list of terms and labels or numbers, or any file that holds a lexicon. */
  public static WordEvaluator read(Path goldList) throws IOException {
    return of(Lexicon.read(goldList));
  }

  /** Takes the signs of {@code gold} as the truth; its neutral terms are left out. */
  public static WordEvaluator of(Lexicon gold) {
    return new WordEvaluator(gold);
  }

  /** Takes English words and their labels; neutral ones are left out. */
  public static WordEvaluator of(Map<String, Label> gold) {
    Map<String, Integer> signs = new HashMap<>();
    gold.forEach((word, label) -> signs.put(word, Evaluation.classOf(label)));
    return of(Lexicon.of(signs));
  }

  /** Returns this test without some words, such as a learner's seeds. */
  public WordEvaluator without(Collection<String> leftOut) {
    Lexicon.Builder rest = gold.toBuilder();
    leftOut.forEach(rest::remove);
    return of(rest.build());
  }

  @Override
  public Evaluation evaluate(Lexicon lexicon) {
    Outcomes.Builder outcomes = new Outcomes.Builder();
    for (Entry word : words) {
      double polarity = lexicon.polarity(word.term()).orElse(0);
      int predicted = polarity == 0 ? Outcomes.UNCOVERED : Outcomes.bySign(polarity);
      outcomes.group(word.term().hashCode());
      outcomes.add(Outcomes.bySign(word.polarity()), predicted, polarity);
    }
    return new Evaluation(outcomes.build(), Metric.ACCURACY, Metric.COVERAGE);
  }
}
