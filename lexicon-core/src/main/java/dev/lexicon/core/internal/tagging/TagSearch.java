package dev.lexicon.core.internal.tagging;

import static dev.lexicon.core.internal.tagging.TagModel.REACH;

import java.util.Arrays;
import java.util.List;
import opennlp.tools.postag.POSContextGenerator;

/** The beam search of OpenNLP's tagger, over the model's kept factors. For one thread. */
final class TagSearch {
  private static final int BEAM = 3;

  /** A way to tag the words so far. */
  private static final class Path {
    static final Path START = new Path();

    final Path previous;
    final int tag;

    private Path() {
      previous = this;
      tag = 0;
    }

    Path(Path previous, int tag) {
      this.previous = previous;
      this.tag = tag;
    }
  }

  private final TagModel model;
  private final POSContextGenerator features;
  private final double[] byWords;
  private final double[] joint;
  private final double[] bestScores = new double[BEAM];
  private final int[] bestSteps = new int[BEAM];

  TagSearch(TagModel model) {
    this.model = model;
    features = model.newFeatures();
    byWords = new double[model.tags().length];
    joint = new double[byWords.length];
  }

  /** Returns the Universal Dependencies tag of each word of a sentence. */
  String[] tag(List<String> sentence) {
    float[][] factors = new float[sentence.size()][];
    Arrays.setAll(factors, i -> model.factors(sentence.get(i), features));
    Path[] paths = {Path.START};
    double[] scores = {1, 0, 0};
    for (int position = 0; position < factors.length; position++) {
      multiplyWindow(factors, position);
      Arrays.fill(bestScores, -1);
      for (int i = 0; i < paths.length; i++) {
        extend(i, scores[i], model.afterTags(position, paths[i].previous.tag, paths[i].tag));
      }
      Path[] extended = new Path[BEAM];
      for (int i = 0; i < BEAM; i++) {
        extended[i] = new Path(paths[bestSteps[i] / joint.length], bestSteps[i] % joint.length);
        scores[i] = bestScores[i] / bestScores[0];
      }
      paths = extended;
    }
    String[] tags = new String[factors.length];
    Path path = paths[0];
    for (int position = tags.length - 1; position >= 0; position--, path = path.previous) {
      tags[position] = model.tags()[path.tag];
    }
    return tags;
  }

  private void multiplyWindow(float[][] factors, int position) {
    Arrays.fill(byWords, 1);
    int last = Math.min(factors.length - 1, position + REACH);
    for (int word = Math.max(0, position - REACH); word <= last; word++) {
      int from = (word - position + REACH) * byWords.length;
      for (int tag = 0; tag < byWords.length; tag++) {
        byWords[tag] *= factors[word][from + tag];
      }
    }
  }

  /** Offers each next tag of one path to the sorted list of the best steps. */
  private void extend(int path, double score, double[] byTags) {
    double sum = 0;
    for (int tag = 0; tag < joint.length; tag++) {
      joint[tag] = byWords[tag] * byTags[tag];
      sum += joint[tag];
    }
    double scale = score / sum;
    for (int tag = 0; tag < joint.length; tag++) {
      double extended = joint[tag] * scale;
      for (int rank = BEAM - 1; rank >= 0 && extended > bestScores[rank]; rank--) {
        if (rank < BEAM - 1) {
          bestScores[rank + 1] = bestScores[rank];
          bestSteps[rank + 1] = bestSteps[rank];
        }
        bestScores[rank] = extended;
        bestSteps[rank] = path * joint.length + tag;
      }
    }
  }
}
