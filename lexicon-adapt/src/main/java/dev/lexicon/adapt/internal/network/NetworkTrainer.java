package dev.lexicon.adapt.internal.network;

import dev.lexicon.core.internal.Workers;
import java.util.Arrays;

/**
 * Mini-batch training of a network. A batch is cut into shards by its size alone, and their
 * gradients are added in order, so the result does not depend on the number of threads.
 */
public final class NetworkTrainer {
  /** Half the default batch, so that two threads can share one. */
  private static final int SHARD_WINDOWS = 128;

  private final int batchSize;
  private final double learningRate;
  private final Workers workers;
  private final int columns;
  private final Backpropagation[] passes;
  private final Gradient[] shards;
  private final Adam[] layers;
  private final Adam lexicon;
  private final boolean[] inBatch;
  private final int[] batchRows;
  private long steps;
  private double loss;

  /** Trains {@code network} in place. */
  public NetworkTrainer(Network network, int batchSize, double learningRate, Workers workers) {
    this.batchSize = batchSize;
    this.learningRate = learningRate;
    this.workers = workers;
    shards = new Gradient[(batchSize - 1) / SHARD_WINDOWS + 1];
    columns = (batchSize - 1) / shards.length + 1;
    Arrays.setAll(shards, shard -> new Gradient(network, columns));
    passes = new Backpropagation[Math.min(workers.threads(), shards.length)];
    Arrays.setAll(passes, worker -> new Backpropagation(network, columns));
    layers = Arrays.stream(network.weights).map(Adam::new).toArray(Adam[]::new);
    lexicon = new Adam(network.lexicon);
    inBatch = new boolean[network.lexicon.length];
    inBatch[Network.PADDING] = true; // So it is never listed, and never moves.
    batchRows = new int[network.lexicon.length + 1];
  }

  /** Takes a step for each batch of {@code windows}, in order, and returns their summed loss. */
  public double train(Windows windows) {
    loss = 0;
    Lockstep.run(
        workers,
        (windows.size() + batchSize - 1) / batchSize,
        shards.length,
        (worker, index) -> {
          int batch = index / shards.length;
          int shard = index % shards.length;
          passes[worker].run(
              windows, start(batch, shard), count(windows, batch, shard), shards[shard]);
        },
        batch -> step(windows, batch));
    return loss;
  }

  private void step(Windows windows, int batch) {
    int rows = 0;
    for (int shard = 0; shard < shards.length; shard++) {
      Gradient gradient = shards[shard];
      loss += gradient.loss;
      for (int layer = 0; layer < layers.length; layer++) {
        add(gradient.weights[layer], layers[layer].gradient);
      }
      rows = scatter(windows, start(batch, shard), count(windows, batch, shard), gradient, rows);
    }
    float rate = Adam.correctedRate(learningRate, ++steps);
    float perWindow = 1f / Math.min(batchSize, windows.size() - start(batch, 0));
    for (Adam layer : layers) {
      layer.stepAll(rate, perWindow);
    }
    for (int i = 0; i < rows; i++) {
      lexicon.step(batchRows[i], rate, perWindow);
      inBatch[batchRows[i]] = false;
    }
  }

  /** Hands each input's gradient to its word, and returns the new length of the batch's rows. */
  private int scatter(Windows windows, int from, int count, Gradient gradient, int listed) {
    for (int i = 0; i < count; i++) {
      for (int place = 0; place < windows.width; place++) {
        int row = windows.rows[(from + i) * windows.width + place];
        lexicon.gradient[row] += gradient.inputs[place * columns + i];
        batchRows[listed] = row;
        listed += inBatch[row] ? 0 : 1;
        inBatch[row] = true;
      }
    }
    return listed;
  }

  private static void add(float[] values, float[] sum) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += values[i];
    }
  }

  private int start(int batch, int shard) {
    return batch * batchSize + shard * columns;
  }

  private int count(Windows windows, int batch, int shard) {
    int end = Math.min(windows.size(), start(batch + 1, 0));
    return Math.max(0, Math.min(columns, end - start(batch, shard)));
  }
}
