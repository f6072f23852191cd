package dev.lexicon.embeddings.internal.skipgram;

import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.job.Progress;
import dev.lexicon.embeddings.internal.kernel.Kernel;
import dev.lexicon.embeddings.internal.kernel.Matrix;
import dev.lexicon.embeddings.internal.train.RandomDraws;
import dev.lexicon.embeddings.internal.train.TrainedVectors;
import dev.lexicon.embeddings.internal.train.TrainingWords;
import dev.lexicon.embeddings.internal.train.VectorSettings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;

/**
 * One run of skip-gram. The text is cut into rounds; in a round every copy trains the words that it
 * owns, and then the copies are merged. Nothing here depends on which thread does what.
 */
public final class SkipGramTrainer {
  /**
   * Subsampled side by side, in a few megabytes. Fixed, so that threads do not change the draws.
   */
  private static final int BLOCKS_AT_ONCE = 8;

  /**
   * Makes the copies meet often on a small corpus: on 0.1M words, a round for each block gave worse
   * polarities. On more text, 100 to 1,600 could not be told apart.
   */
  private static final int MIN_ROUNDS = 400;

  /** Twice an ordinary block, so that it only cuts a block with a very long review. */
  private static final int LONGEST_ROUND = 1 << 17;

  /** A loss per question; guessing gives 0.7, so only a diverging run comes near. */
  private static final double DIVERGED = 10;

  /**
   * A stretch of subsampled text, as each copy's positions in it, and the words that it stands for.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Round(int[] text, int[][] positions, double words) {}

  private final VectorSettings settings;
  private final Job job;
  private final EncodedCorpus corpus;
  private final TrainingWords words;
  private final Objective objective;
  private final int copies;
  private final Kernel kernel;
  private final float[] keepChances;
  private final float[] paces;

  private final int roundLength;
  private final SplittableRandom random;

  private double wordsDone;
  private double epochLoss;
  private long pairs;

  /** Prepares a run; a {@code sample} of 0 keeps every word. */
  public SkipGramTrainer(
      VectorSettings settings,
      Job job,
      EncodedCorpus corpus,
      Function<TrainingWords, Objective> objective,
      double sample,
      int copies) {
    this.settings = settings;
    this.job = job;
    this.corpus = corpus;
    this.words = settings.words(corpus);
    this.objective = objective.apply(words);
    this.copies = copies;
    kernel = settings.kernel(words, words.size());
    settings.log(job, kernel, words, corpus);
    keepChances = new float[words.size()];
    paces = new float[words.size()];
    double kept = 0;
    for (int row = 0; row < keepChances.length; row++) {
      double rarity = sample * (double) words.total() / (double) words.count(row);
      keepChances[row] = sample == 0 ? 1 : (float) Math.min(1, Math.sqrt(rarity) + rarity);
      double uses = (double) words.count(row) * keepChances[row];
      paces[row] = this.objective.pace(uses * settings.epochs());
      kept += uses;
    }

    roundLength = (int) Math.max(1, Math.min(LONGEST_ROUND, kept * settings.epochs() / MIN_ROUNDS));
    random = new SplittableRandom(job.seed());
  }

  /** Trains, and returns the input vectors. */
  public TrainedVectors train() {
    Matrix inputs = trainInputs();
    Map<String, String> provenance = settings.provenance("skip-gram", job, kernel, words);
    provenance.put("copies", String.valueOf(copies));
    provenance.put("pairs", String.valueOf(pairs));
    return TrainedVectors.collect(
        words.words(), settings, provenance, (vector, word) -> inputs.get(word, vector));
  }

  /** The output layer is garbage after this, which leaves room for the result. */
  private Matrix trainInputs() {
    int dimensions = settings.dimensions();
    long bytes = Kernel.bytes(words.size(), dimensions) * (1 + OutputCopies.matrices(copies));
    String remedy =
        "Lower dimensions ("
            + dimensions
            + ") or copies ("
            + copies
            + "), raise minCount ("
            + settings.minCount()
            + ", which keeps "
            + words.size()
            + " words)";
    Matrix inputs =
        HeapShare.allocateModel(bytes, remedy, () -> kernel.newMatrix(words.size(), dimensions));
    OutputCopies outputs =
        HeapShare.allocateModel(
            bytes,
            remedy,
            () -> new OutputCopies(kernel, copies, objective.outputRows(), dimensions));
    // The range is gensim's.
    RandomDraws.fill(inputs, words.size(), dimensions, 1f / dimensions, random);
    for (int epoch = 1; epoch <= settings.epochs(); epoch++) {
      trainEpoch(epoch, inputs, outputs, job.workers());
    }
    if (pairs == 0) {
      throw settings.noCooccurrences("; on very little text, set sample(0)");
    }
    return inputs;
  }

  private void trainEpoch(int epoch, Matrix inputs, OutputCopies outputs, Workers workers) {
    long pairsBefore = pairs;
    epochLoss = 0;
    int[] order = RandomDraws.order(corpus.blockCount(), random);
    for (int first = 0; first < order.length; first += BLOCKS_AT_ONCE) {
      int offset = first;
      int count = Math.min(BLOCKS_AT_ONCE, order.length - first);
      long seed = random.nextLong();
      List<List<Round>> blocks = new ArrayList<>(Collections.nCopies(count, List.of()));
      workers.forEach(
          count, (worker, i) -> blocks.set(i, rounds(corpus.block(order[offset + i]), seed + i)));
      for (List<Round> block : blocks) {
        for (Round round : block) {
          trainRound(round, inputs, outputs, workers);
        }
      }
      long blocksDone = (epoch - 1L) * order.length + first + count;
      job.onProgress(new Progress("training", blocksDone, (long) settings.epochs() * order.length));
    }
    settings.reportEpoch(job, epoch, epochLoss / (double) Math.max(1, pairs - pairsBefore));
  }

  private List<Round> rounds(Block block, long seed) {
    SplittableRandom chance = new SplittableRandom(seed);
    int[] seen = {0};
    int[] text =
        words.rows(
            block,
            row -> {
              seen[0]++;
              return (chance.nextLong() >>> 40) * 0x1p-24f < keepChances[row];
            });
    int count = (text.length + roundLength - 1) / roundLength;
    List<Round> rounds = new ArrayList<>();
    for (long i = 0; i < count; i++) {
      int from = (int) (text.length * i / count);
      int to = (int) (text.length * (i + 1) / count);
      rounds.add(
          new Round(
              text,
              WordAssignment.positions(text, from, to, copies, (int) chance.nextLong()),
              (double) seen[0] / count));
    }
    return rounds;
  }

  private void trainRound(Round round, Matrix inputs, OutputCopies outputs, Workers workers) {
    double left = 1 - wordsDone / ((double) words.total() * settings.epochs());
    float rate = (float) (settings.learningRate() * left);
    long seed = random.nextLong();
    GradientSteps[] stepsByCopy = new GradientSteps[copies];
    workers.forEach(
        copies,
        (worker, copy) -> {
          stepsByCopy[copy] =
              new GradientSteps(objective, inputs, outputs.get(copy), seed + copy, rate);
          teach(stepsByCopy[copy], round.text(), round.positions()[copy]);
        });
    outputs.merge(workers);
    for (GradientSteps steps : stepsByCopy) {
      settings.requireBelow(
          DIVERGED * objective.maxQuestions() * (steps.pairs() + 1.0), steps.loss());
      epochLoss += steps.loss();
      pairs += steps.pairs();
    }

    wordsDone += round.words();
  }

  private void teach(GradientSteps steps, int[] text, int[] positions) {
    int window = settings.window();
    int[] contexts = new int[2 * window];
    for (int position : positions) {
      steps.learn(text, position, paces[text[position]], window, contexts);
    }
  }
}
