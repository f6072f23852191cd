package dev.lexicon.embeddings.internal.skipgram;

import dev.lexicon.embeddings.internal.train.TrainingWords;

/**
 * Tells real contexts from words drawn at random. The pairs of a window share their negatives.
 * Those pairs also share their input word, so a negative's gradient is the same for each of them,
 * and is worked out once and weighted by their number.
 */
public final class NegativeSampling implements Objective {
  /**
   * Sharing adds noise, which only many uses average out, so a rare word's pairs share less. On 2M
   * words, 1 gave worse neighbours and polarities, and 1,000 took a fifth longer.
   */
  private static final int USES_PER_SHARER = 100;

  /** A shared negative's step grows with its weight, and larger steps than this can diverge. */
  private static final float LARGEST_STEP = 0.3f;

  /**
   * On 13M words, full steps for all words gave worse neighbours. On less text 100 gave worse
   * polarities, and 2,500 was about as good.
   */
  private static final int USES_AT_FULL_PACE = 500;

  private final int[] sharings;
  private final int words;
  private final int negatives;
  private final int sharing;
  private final AliasTable noise;

  /**
   * Draws {@code negatives} words afresh for every {@code sharing} pairs, or fewer, of a window.
   */
  public NegativeSampling(TrainingWords words, int negatives, int sharing) {
    this.words = words.size();
    this.negatives = negatives;
    this.sharing = sharing;
    sharings = new int[words.size()];
    double[] weights = new double[words.size()];
    for (int row = 0; row < weights.length; row++) {
      sharings[row] = (int) Math.min(sharing, 1 + words.count(row) / USES_PER_SHARER);
      weights[row] = StrictMath.pow((double) words.count(row), 0.75); // As in word2vec.
    }
    noise = new AliasTable(weights);
  }

  @Override
  public int outputRows() {
    return words;
  }

  @Override
  public int maxQuestions() {
    return sharing + negatives;
  }

  /** A frequent word has time to arrive, and full steps would only leave noise in its vector. */
  @Override
  public float pace(double uses) {
    return (float) Math.min(1, Math.sqrt(USES_AT_FULL_PACE / uses));
  }

  @Override
  public void teach(GradientSteps steps, int word, int[] contexts, int count) {
    int most = Math.max(1, Math.min(sharings[word], (int) (LARGEST_STEP / steps.rate())));
    for (int from = 0; from < count; from += most) {
      int pairs = Math.min(most, count - from);
      for (int i = 0; i < pairs; i++) {
        steps.ask(contexts[from + i], 1, 1);
      }
      for (int i = 0; i < negatives; i++) {
        steps.ask(noise.draw(steps.random().nextLong()), 0, pairs);
      }
      steps.step();
    }
  }
}
