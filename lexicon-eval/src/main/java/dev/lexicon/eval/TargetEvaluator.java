package dev.lexicon.eval;

import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Sentiment;
import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.core.aspect.Mention;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.files.Gzip;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.eval.internal.semeval.GoldSentence;
import dev.lexicon.eval.internal.semeval.SemEvalReader;
import dev.lexicon.eval.internal.stats.Outcomes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * The target test: what does a text say of some given words in it? There are three classes, and the
 * targets of one text are resampled together.
 */
public final class TargetEvaluator implements Evaluator {
  /**
   * Some words of a text, and what a reader found the text to say of them.
   *
   * @param text the whole text
   * @param start the index of the words' first char
   * @param end the index after their last char
   * @param label positive, negative or neutral
   */
  public record Target(String text, int start, int end, Label label) {
    /** Checks that the words lie in the text. */
    public Target {
      Objects.checkFromToIndex(start, end, text.length());
      if (Objects.requireNonNull(label, "label") == Label.NO_EVIDENCE) {
        throw new IllegalArgumentException("label must be POSITIVE, NEGATIVE or NEUTRAL");
      }
    }
  }

  private final Map<String, List<Target>> byText;

  private TargetEvaluator(Collection<Target> targets) {
    byText =
        targets.stream()
            .collect(Collectors.groupingBy(Target::text, LinkedHashMap::new, Collectors.toList()));
  }

  /** Returns the test on some targets, of which there must be at least one. */
  public static TargetEvaluator of(Collection<Target> targets) {
    Checks.atLeast("the number of targets", targets.size(), 1);
    return new TargetEvaluator(targets);
  }

  /** Reads the targets of SemEval 2014, 2015 or 2016 XML, gzipped or not, without "conflict". */
  public static TargetEvaluator read(Path xml) throws IOException {
    String name = xml.toString();
    List<Target> targets = new ArrayList<>();
    try (InputStream in = Files.newInputStream(xml)) {
      for (GoldSentence sentence : SemEvalReader.read(Gzip.unpacked(in, name), name)) {
        for (GoldSentence.Span span : sentence.targets()) {
          targets.add(new Target(sentence.text(), span.start(), span.end(), span.label()));
        }
      }
    } catch (IndexOutOfBoundsException e) {
      throw new FileFormatException(
          name,
          0,
          "the \"from\" and \"to\" of target "
              + (targets.size() + 1)
              + " do not lie in its sentence",
          e);
    }
    if (targets.isEmpty()) {
      throw new FileFormatException(name, 0, "no opinion has a target with \"from\" and \"to\"");
    }
    return new TargetEvaluator(targets);
  }

  /** Judges a lexicon's opinions alone, with no terms and no pairs. */
  @Override
  public Evaluation evaluate(Lexicon lexicon) {
    return evaluate(AspectScorer.of(lexicon, Aspects.builder().build()));
  }

  /** Judges {@link AspectScorer#scoreTarget} by its labels. */
  public Evaluation evaluate(AspectScorer scorer) {
    Outcomes.Builder outcomes = new Outcomes.Builder();
    byText.forEach(
        (text, targets) -> {
          Checks.notInterrupted();
          outcomes.group(text.hashCode());
          for (Target target : targets) {
            Sentiment given = scorer.scoreTarget(text, target.start(), target.end());
            outcomes.add(
                Evaluation.classOf(target.label()),
                Evaluation.classOf(given.label()),
                given.value());
          }
        });
    return new Evaluation(outcomes.build(), Metric.ACCURACY, Metric.MACRO_F1);
  }

  /** Returns the share of the targets that one of a scorer's mentions overlaps. */
  public double coverage(AspectScorer scorer) {
    DoubleSummaryStatistics found = new DoubleSummaryStatistics();
    byText.forEach(
        (text, targets) -> {
          List<Mention> mentions = scorer.mentions(text);
          for (Target target : targets) {
            found.accept(
                mentions.stream()
                        .anyMatch(
                            mention ->
                                mention.start() < target.end() && target.start() < mention.end())
                    ? 1
                    : 0);
          }
        });
    return found.getAverage();
  }
}
