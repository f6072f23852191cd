package dev.lexicon.adapt;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import java.util.function.Consumer;

/** The two learners that share their options, for tests that hold for both. */
enum Method {
  ADAPTATION,
  INDUCTION;

  Lexicon learn(
      Corpus corpus, Consumer<FitBuilder<? extends FitBuilder<? extends FitBuilder<?>>>> options) {
    if (this == ADAPTATION) {
      Adaptation.Builder builder = Adaptation.builder();
      options.accept(builder);
      return builder.build().adapt(corpus);
    }
    Induction.Builder builder = Induction.builder();
    options.accept(builder);
    return builder.build().induce(corpus);
  }
}
