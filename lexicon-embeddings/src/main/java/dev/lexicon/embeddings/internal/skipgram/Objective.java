package dev.lexicon.embeddings.internal.skipgram;

/** Turns "this word was seen near those" into yes-or-no questions about output rows. */
public interface Objective {
  /** Returns the number of output rows. */
  int outputRows();

  /** Returns the most questions that one step asks. */
  int maxQuestions();

  /** Returns the share of the learning rate for a word that is trained so many times in all. */
  default float pace(double uses) {
    return 1;
  }

  /** Teaches {@code word} that it has the first {@code count} of {@code contexts}. */
  void teach(GradientSteps steps, int word, int[] contexts, int count);
}
