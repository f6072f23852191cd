package dev.lexicon.eval;

import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.files.Gzip;
import dev.lexicon.core.internal.tagging.Tagger;
import dev.lexicon.eval.internal.semeval.CountedWords;
import dev.lexicon.eval.internal.semeval.GoldSentence;
import dev.lexicon.eval.internal.semeval.SemEvalReader;
import dev.lexicon.eval.internal.stats.Outcomes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;

/**
 * The sentence test, on SemEval's aspect-based sentiment data. The sign of a sentence's score, 0
 * counting as positive, labels each of its opinion slots, so neutral slots are always errors.
 */
public final class SentenceEvaluator implements Evaluator {
  private final List<GoldSentence> sentences;

  /** From a lexicon to the score of each sentence, by index. */
  private final Function<Lexicon, IntToDoubleFunction> scoring;

  private SentenceEvaluator(
      List<GoldSentence> sentences, Function<Lexicon, IntToDoubleFunction> scoring) {
    this.sentences = sentences;
    this.scoring = scoring;
  }

  /**
   * Reads SemEval 2014, 2015 or 2016 XML, gzipped or not, for judging with a {@link Scorer}. Of
   * 2014's two annotations the aspect terms are used, or the categories in a file without terms.
   */
  public static SentenceEvaluator read(Path xml) throws IOException {
    try (InputStream in = Files.newInputStream(xml)) {
      return read(in, xml.toString());
    }
  }

  /** As {@link #read(Path)}, from a stream, which is left open. */
  public static SentenceEvaluator read(InputStream xml) throws IOException {
    return read(xml, "the XML stream");
  }

  private static SentenceEvaluator read(InputStream xml, String name) throws IOException {
    List<GoldSentence> sentences = SemEvalReader.read(Gzip.unpacked(xml, name), name);
    return new SentenceEvaluator(
        sentences,
        lexicon -> {
          Scorer scorer = Scorer.of(lexicon);
          return index -> scorer.score(sentences.get(index).text()).value();
        });
  }

  /**
   * Returns this test as García-Pablos, Cuadros and Rigau ran it: a sentence's score is its
   * positive less its negative adjectives and verbs, and a negator reverses the next of them. The
   * sentences are tagged now, once, as English.
   *
   * @throws IllegalStateException if OpenNLP or its English model is missing; it names the artifact
   */
  public SentenceEvaluator countingWords() {
    Tagger tagger = Tagger.english();
    List<CountedWords> counted =
        sentences.stream().map(sentence -> new CountedWords(sentence.text(), tagger)).toList();
    return new SentenceEvaluator(
        sentences, lexicon -> index -> counted.get(index).balance(lexicon));
  }

  @Override
  public Evaluation evaluate(Lexicon lexicon) {
    IntToDoubleFunction scores = scoring.apply(lexicon);
    Outcomes.Builder outcomes = new Outcomes.Builder();
    for (int index = 0; index < sentences.size(); index++) {
      Checks.notInterrupted();
      double score = scores.applyAsDouble(index);
      outcomes.group(sentences.get(index).text().hashCode());
      for (Label opinion : sentences.get(index).opinions()) {
        outcomes.add(Evaluation.classOf(opinion), Outcomes.bySign(score), score);
      }
    }
    return new Evaluation(
        outcomes.build(), Metric.ACCURACY, Metric.POSITIVE_F1, Metric.NEGATIVE_F1);
  }
}
