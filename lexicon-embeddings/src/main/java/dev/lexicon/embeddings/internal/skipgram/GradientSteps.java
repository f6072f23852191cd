package dev.lexicon.embeddings.internal.skipgram;

import static dev.lexicon.embeddings.internal.train.TrainingWords.END;

import dev.lexicon.embeddings.internal.kernel.Matrix;
import dev.lexicon.embeddings.internal.train.RandomDraws;
import java.util.SplittableRandom;

/** One copy's gradient steps between two merges. Made by the thread that runs it. */
public final class GradientSteps {
  /** Past this the sigmoid is within 0.0004 of 0 or 1, and is taken to be that. */
  private static final float LIMIT = 8;

  /** Keeps the sigmoid within 0.002, in a table of 8 KB that stays in the cache. */
  private static final int BINS = 1024;

  /** For each bin of x in [-LIMIT, LIMIT]: sigmoid(x), then log(1 + exp(-|x|)). */
  private static final float[] LOGISTIC = logisticTable();

  private final Objective objective;
  private final Matrix inputs;
  private final Matrix outputs;
  private final float[] moved;
  private final SplittableRandom random;
  private final float rate;

  private final int[] targets;
  private final float[] answers;
  private final float[] weights;
  private final float[] steps;
  private int questions;
  private int input;
  private float pace;
  private double loss;
  private long pairs;

  GradientSteps(Objective objective, Matrix inputs, OutputCopies.Copy copy, long seed, float rate) {
    this.objective = objective;
    this.inputs = inputs;
    this.outputs = copy.weights;
    this.moved = copy.moved;
    this.random = new SplittableRandom(seed);
    this.rate = rate;
    int room = objective.maxQuestions() + Matrix.SLACK;
    targets = new int[room];
    answers = new float[room];
    weights = new float[room];
    steps = new float[room];
  }

  private static float[] logisticTable() {
    float[] table = new float[2 * BINS];
    for (int bin = 1; bin < BINS - 1; bin++) {
      double x = ((bin + 0.5) / BINS * 2 - 1) * LIMIT;
      table[2 * bin] = (float) (1 / (1 + StrictMath.exp(-x)));
      table[2 * bin + 1] = (float) StrictMath.log1p(StrictMath.exp(-Math.abs(x)));
    }
    table[2 * (BINS - 1)] = 1;
    return table;
  }

  /** Trains the word at a position on a window of random width, up to {@code window} each side. */
  void learn(int[] text, int position, float pace, int window, int[] contexts) {
    int reach = 1 + RandomDraws.below(window, random);
    int count = 0;
    for (int i = position - 1; i >= Math.max(0, position - reach) && text[i] != END; i--) {
      contexts[count++] = text[i];
    }
    for (int i = position + 1; i <= position + reach && text[i] != END; i++) {
      contexts[count++] = text[i];
    }
    input = text[position];
    this.pace = pace;
    pairs += count;
    objective.teach(this, input, contexts, count);
  }

  /** Queues a question whose right answer is 0 or 1, and which counts {@code weight} times. */
  void ask(int outputRow, float answer, float weight) {
    int at = questions++;
    targets[at] = outputRow;
    answers[at] = answer;
    weights[at] = weight;
  }

  /** Takes a gradient step on the queued questions. */
  void step() {
    int count = questions;
    questions = 0;
    inputs.dots(input, outputs, targets, count, steps);
    float sum = 0;
    for (int i = 0; i < count; i++) {
      float x = steps[i];
      int bin = 2 * Math.max(0, Math.min(BINS - 1, (int) ((x + LIMIT) * (BINS / (2 * LIMIT)))));
      sum += weights[i] * (LOGISTIC[bin + 1] + 0.5f * Math.abs(x) + (0.5f - answers[i]) * x);
      float step = rate * weights[i] * (answers[i] - LOGISTIC[bin]);
      steps[i] = step;
      moved[targets[i]] += Math.abs(step);
    }
    loss += sum;
    inputs.pull(input, pace, outputs, targets, count, steps);
  }

  SplittableRandom random() {
    return random;
  }

  float rate() {
    return rate;
  }

  double loss() {
    return loss;
  }

  long pairs() {
    return pairs;
  }
}
