package dev.lexicon.embeddings.internal.glove;

import static dev.lexicon.embeddings.internal.glove.PackedCells.PARTS;

import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.corpus.SpillFile;
import dev.lexicon.core.internal.corpus.SpillStore;
import dev.lexicon.core.internal.corpus.SpillStore.Kept;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.job.Progress;
import dev.lexicon.embeddings.internal.kernel.Kernel;
import dev.lexicon.embeddings.internal.train.RandomDraws;
import dev.lexicon.embeddings.internal.train.TrainedVectors;
import dev.lexicon.embeddings.internal.train.TrainingWords;
import dev.lexicon.embeddings.internal.train.VectorSettings;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * One run of GloVe. An epoch is a series of rounds, each of which pairs every part of the words
 * with a different part of the contexts, so no two threads ever touch the same vector.
 */
public final class GloVeTrainer {
  /** A token's position takes 4 bytes, and its word up to 10 while the text grows. */
  private static final long BYTES_PER_CHUNK_TOKEN = 14;

  /** Gives a chunk of text under half of the budget. */
  private static final int BUDGET_PER_CHUNK_TOKEN = 32;

  /** Leaves more of a large budget to the counts. The vectors do not depend on it. */
  private static final int LONGEST_CHUNK = 1 << 24;

  /** Worse than a model of zeros would do on the largest counts. */
  private static final double DIVERGED = 1000;

  private final VectorSettings settings;
  private final Job job;
  private final EncodedCorpus corpus;
  private final TrainingWords words;
  private final Kernel kernel;
  private final long budget;
  private final float[] targets;
  private final SplittableRandom random;
  private final ModelSide wordSide;
  private final ModelSide contextSide;

  /** Prepares a run, and refuses one that cannot fit. */
  public GloVeTrainer(
      VectorSettings settings,
      Job job,
      EncodedCorpus corpus,
      double maxCount,
      double exponent,
      long budget) {
    this.settings = settings;
    this.job = job;
    this.corpus = corpus;
    this.budget = budget;
    words = settings.words(corpus);
    String fewerWords =
        "minCount (" + settings.minCount() + ", which keeps " + words.size() + " words)";
    if (words.size() > PackedCells.WORD_MASK) {
      throw new IllegalArgumentException(
          "GloVe takes at most " + PackedCells.WORD_MASK + " words. Raise " + fewerWords);
    }
    int dimensions = settings.dimensions();
    kernel = settings.kernel(words, (long) words.size() + PARTS);
    settings.log(job, kernel, words, corpus);
    targets = PageFit.targets(maxCount, exponent);
    random = new SplittableRandom(job.seed());
    // The result is made once the counts are gone; a small corpus cannot fill the budget.
    long side = Kernel.bytes((long) words.size() + PARTS, dimensions);
    long counts = Math.min(budget, words.total() * (settings.window() + 1) * 2 * Long.BYTES);
    long bytes = 2 * side + Math.max(side, counts);
    String remedy =
        "Lower dimensions ("
            + dimensions
            + ") or memoryBudget ("
            + (budget >> 20)
            + " MB), raise "
            + fewerWords;
    wordSide =
        HeapShare.allocateModel(
            bytes, remedy, () -> new ModelSide(kernel, words.size(), dimensions, random));
    contextSide =
        HeapShare.allocateModel(
            bytes, remedy, () -> new ModelSide(kernel, words.size(), dimensions, random));
  }

  /** Trains, and returns the sum of each word's two vectors. */
  public TrainedVectors train() {
    long cells = countAndFit();
    Map<String, String> provenance = settings.provenance("GloVe", job, kernel, words);
    provenance.put("pairs", String.valueOf(cells * settings.epochs()));
    float[] context = new float[settings.dimensions()];
    return TrainedVectors.collect(
        words.words(),
        settings,
        provenance,
        (vector, word) -> {
          wordSide.vectors.get(wordSide.row(word), vector);
          contextSide.vectors.get(contextSide.row(word), context);
          for (int k = 0; k < vector.length; k++) {
            vector[k] += context[k];
          }
        });
  }

  private long countAndFit() {
    int chunkLength = (int) Math.min(LONGEST_CHUNK, budget / BUDGET_PER_CHUNK_TOKEN);
    try (SpillStore store =
        new SpillStore(
            budget - BYTES_PER_CHUNK_TOKEN * chunkLength,
            new SpillFile(corpus.temporaryFolder(), "GloVe"))) {
      Cooccurrences matrix = new Cooccurrences(settings, words, store, job);
      matrix.count(corpus, chunkLength);
      if (matrix.cells() == 0) {
        throw settings.noCooccurrences("");
      }
      for (int epoch = 1; epoch <= settings.epochs(); epoch++) {
        double loss = trainEpoch(epoch, matrix, job.workers()) / (2.0 * matrix.cells());
        settings.requireBelow(DIVERGED, loss);
        settings.reportEpoch(job, epoch, loss);
      }
      return matrix.cells();
    }
  }

  private double trainEpoch(int epoch, Cooccurrences matrix, Workers workers) {
    workers.forEach(
        2 * PARTS, (worker, i) -> (i < PARTS ? wordSide : contextSide).measure(i % PARTS));
    double loss = 0;
    long rounds = (epoch - 1L) * PARTS;
    double[] losses = new double[PARTS];
    for (int shift : RandomDraws.order(PARTS, random)) {
      long seed = random.nextLong();
      workers.forEach(
          PARTS,
          (worker, part) ->
              losses[part] = trainTile(matrix, part, (part + shift) % PARTS, seed + part));
      for (double tileLoss : losses) {
        loss += tileLoss;
      }

      job.onProgress(new Progress("training", ++rounds, (long) settings.epochs() * PARTS));
    }
    return loss;
  }

  private double trainTile(Cooccurrences matrix, int wordPart, int contextPart, long seed) {
    PageFit fit =
        new PageFit(
            wordSide, contextSide, targets, (float) settings.learningRate(), settings.dimensions());
    List<Kept<long[]>> below = matrix.tile(wordPart, contextPart);
    List<Kept<long[]>> above = matrix.tile(contextPart, wordPart);
    double loss = 0;
    for (int i : RandomDraws.order(below.size() + above.size(), new SplittableRandom(seed))) {
      Checks.notInterrupted();
      boolean mirrored = i >= below.size();
      loss += fit.train((mirrored ? above.get(i - below.size()) : below.get(i)).get(), mirrored);
    }
    return loss;
  }
}
