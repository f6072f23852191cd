package dev.lexicon.adapt.internal.network;

import dev.lexicon.adapt.internal.words.DomainWords;
import dev.lexicon.adapt.internal.words.Subset;
import dev.lexicon.adapt.internal.words.WordBag;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.text.Vocabulary;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Training windows, drawn afresh on each pass over the corpus and handed out a shuffled pool at a
 * time. Blocks are visited in a random order, so a file sorted by rating is mixed too.
 */
public final class WindowStream {
  /**
   * Bounds the memory for shuffling: 6 MB at the default width. An extraction follows each pool.
   */
  private static final int POOL_WINDOWS = 1 << 17;

  private final DomainWords words;
  private final Subset subset;
  private final int radius;
  private final double share;
  private final Workers workers;
  private final SplittableRandom random;
  private final Sampler[] samplers;
  private final Windows pool;
  private final int[] blockOrder;
  private final int visitsPerPool;
  private final long totalVisits;
  private long visits;

  /** Windows reach {@code radius} words to each side of a {@code share} of a review's words. */
  public WindowStream(
      DomainWords words,
      Subset subset,
      int radius,
      double share,
      int epochs,
      long seed,
      Workers workers) {
    this.words = words;
    this.subset = subset;
    this.radius = radius;
    this.share = share;
    this.workers = workers;
    random = new SplittableRandom(seed);
    samplers = Arrays.stream(words.newBags(workers)).map(Sampler::new).toArray(Sampler[]::new);
    pool = new Windows(2 * radius + 1);
    blockOrder = IntStream.range(0, words.encoded().blockCount()).toArray();
    double perEpoch = Math.max(share * words.totalSupport(), (double) words.examples());
    visitsPerPool =
        (int) Math.ceil(Math.min(POOL_WINDOWS, POOL_WINDOWS / perEpoch * blockOrder.length));
    totalVisits = (long) epochs * blockOrder.length;
  }

  /** Whether any epoch is unfinished. */
  public boolean hasNext() {
    return visits < totalVisits;
  }

  /** Returns the passes over the corpus so far. */
  public double epochs() {
    return (double) visits / blockOrder.length;
  }

  /** Returns the next pool, which is valid until this is called again. */
  public Windows next() {
    int[] blocks = new int[(int) Math.min(visitsPerPool, totalVisits - visits)];
    for (int i = 0; i < blocks.length; i++) {
      blocks[i] =
          drawWithoutReplacement(
              blockOrder, (int) (visits++ % blockOrder.length), blockOrder.length, random);
    }
    long[] seeds = random.longs(blocks.length).toArray();
    pool.clear();
    workers.forEachInOrder(
        blocks.length,
        (worker, i) -> samplers[worker].sample(words.encoded().block(blocks[i]), seeds[i]),
        (worker, i) -> pool.shuffleIn(samplers[worker].windows, random));
    return pool;
  }

  private static int drawWithoutReplacement(
      int[] items, int drawn, int size, SplittableRandom random) {
    int chosen = random.nextInt(drawn, size);
    int item = items[chosen];
    items[chosen] = items[drawn];
    items[drawn] = item;
    return item;
  }

  private final class Sampler {
    private final WordBag bag;
    private final int[] window = new int[2 * radius + 1];
    private final Windows windows = new Windows(window.length);
    private int[] places = new int[0];

    Sampler(WordBag bag) {
      this.bag = bag;
    }

    void sample(Block block, long seed) {
      SplittableRandom draws = new SplittableRandom(seed);
      windows.clear();
      for (int review = 0; review < block.size(); review++) {
        if (WordBag.isExample(block, review) && !subset.isDevelopment(block, review)) {
          sample(block, review, draws);
        }
      }
    }

    private void sample(Block block, int review, SplittableRandom draws) {
      bag.fill(block, review);
      int size = bag.size();
      places = places.length < size ? new int[2 * size] : places;
      for (int i = 0; i < size; i++) {
        places[i] = bag.firstPlace(i);
      }
      int label = block.label(review);
      float target = label * (float) words.examples() / (2 * words.examples(label > 0));
      long count = Math.min(size, Math.max(1, Math.round(share * size)));
      for (int drawn = 0; drawn < count; drawn++) {
        int centre = drawWithoutReplacement(places, drawn, size, draws);
        Arrays.fill(window, Network.PADDING);
        copyWords(block.tokens(), centre, block.start(review) - 1, -1);
        copyWords(block.tokens(), centre, block.end(review), 1);
        windows.add(window, 0, target);
      }
    }

    /** Fills one side of the window. Punctuation takes no place in it; an unlisted word does. */
    private void copyWords(int[] tokens, int centre, int stop, int direction) {
      int taken = 0;
      for (int at = centre; at != stop && taken <= radius; at += direction) {
        if (!Vocabulary.endsClause(tokens[at])) {
          window[radius + direction * taken++] = words.row(tokens[at]);
        }
      }
    }
  }
}
