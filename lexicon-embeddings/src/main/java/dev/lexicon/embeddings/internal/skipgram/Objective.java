package dev.lexicon.embeddings.internal.skipgram;

/** Turns "this word was seen near those" into yes-or-no questions about output rows. */
public interface Objective {
  /** Returns the number of output rows. */
  int outputRows();

  /** Returns the most questions that one step asks. */
  int maxQuestions();

  /**
   * Returns the last part of training, as a share, over which the vectors are averaged. Averaging
   * takes out noise, as the last small steps otherwise do, so the rate ends at half of this share.
   */
  double averagedShare();

  /** Teaches {@code word} that it has the first {@code count} of {@code contexts}. */
  void teach(GradientSteps steps, int word, int[] contexts, int count);
}
