package dev.lexicon.adapt.internal.induction;

import dev.lexicon.adapt.internal.seeds.Seeds;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import dev.lexicon.embeddings.SeedPolarity;
import dev.lexicon.embeddings.WordVectors;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** What word vectors say of the corpus's words, other than its stop words. */
record VectorPolarity(List<PolarWord> words) {
  /** What is known without vectors. */
  static final VectorPolarity NONE = new VectorPolarity(List.of());

  /** A word, its seed polarity, and the number of distinct reviews that it is in. */
  record PolarWord(String term, double polarity, int reviews) {}

  /** Uses those of the seeds that have a vector; with none on a side, nothing is known. */
  static VectorPolarity of(WordVectors vectors, Seeds seeds, Corpus corpus) {
    List<String> positive = seeds.positive().stream().filter(vectors::contains).toList();
    List<String> negative = seeds.negative().stream().filter(vectors::contains).toList();
    if (positive.isEmpty() || negative.isEmpty()) {
      return NONE;
    }
    SeedPolarity formula = SeedPolarity.builder().positive(positive).negative(negative).build();
    Set<String> stopWords = corpus.rules().words(WordList.STOP_WORDS);
    EncodedCorpus encoded = Internals.encoded(corpus);
    List<PolarWord> words = new ArrayList<>();
    for (Entry entry : formula.induce(vectors).entries()) {
      int id = encoded.vocabulary().id(entry.term());
      if (id != Vocabulary.UNKNOWN
          && encoded.reviewsWith(id) > 0
          && !stopWords.contains(entry.term())) {
        words.add(new PolarWord(entry.term(), entry.polarity(), encoded.reviewsWith(id)));
      }
    }
    return new VectorPolarity(words);
  }

  /** Returns the root mean square polarity of the words, as they are met in reviews. */
  double typicalSize() {
    return Math.sqrt(mean(word -> word.polarity * word.polarity));
  }

  private double mean(ToDoubleFunction<PolarWord> value) {
    double sum = 0;
    double met = 0;
    for (PolarWord word : words) {
      sum += word.reviews * value.applyAsDouble(word);
      met += word.reviews;
    }
    return sum / Math.max(1, met);
  }

  /** Returns a lexicon for scoring, squared so that the many faint words do not drown the clear. */
  Lexicon sharpened(TextRules rules) {
    double mean = mean(PolarWord::polarity);
    Lexicon.Builder lexicon = Lexicon.builder().rules(rules);
    for (PolarWord word : words) {
      double polarity = (word.polarity - mean) / 2;
      lexicon.put(word.term, polarity * Math.abs(polarity));
    }
    return lexicon.build();
  }
}
