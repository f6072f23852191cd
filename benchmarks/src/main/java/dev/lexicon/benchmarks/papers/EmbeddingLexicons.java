package dev.lexicon.benchmarks.papers;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.adapt.Induction;
import dev.lexicon.adapt.Pmi;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.embeddings.GloVe;
import dev.lexicon.embeddings.SeedPolarity;
import dev.lexicon.embeddings.SkipGram;
import dev.lexicon.embeddings.WordVectors;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** Makes the rows of the tables on polarity from domain embeddings. */
final class EmbeddingLexicons {
  /** Spark MLlib's defaults. The copies are fixed so that every machine gets the same vectors. */
  static final SkipGram PAPERS_SKIP_GRAM =
      SkipGram.builder()
          .hierarchicalSoftmax(true)
          .sample(0)
          .epochs(1)
          .learningRate(0.025)
          .copies(2)
          .build();

  static final String SKIP_GRAM = "skip-gram, domain";
  static final String GLOVE = "GloVe, domain";
  static final String GENERAL_SKIP_GRAM = "skip-gram, general";
  static final String GENERAL_GLOVE = "GloVe, general";
  static final String NEWS = "Google News subset";

  /** A domain's lexicons, and the vectors behind some of them, by the name of their row. */
  record Domain(Map<String, Lexicon> lexicons, Map<String, WordVectors> vectors) {}

  private final Map<String, Lexicon> published = new LinkedHashMap<>();
  private final Map<String, WordVectors> general = new LinkedHashMap<>();

  EmbeddingLexicons(Corpus generalText, WordVectors generalSkipGram, WordVectors news)
      throws IOException {
    published.put("General Inquirer", Lexicon.read(Data.path("lexicons/inquirerbasic.csv.gz")));
    published.put("Bing Liu", Lexicon.read(Data.path("lexicons/bing-liu")));
    published.put("SentiWordNet", Lexicon.read(Data.path("lexicons/SentiWordNet_3.0.0.txt.gz")));
    published.put("QWN-PPV", Lexicon.read(Data.path("lexicons/qwn-ppv.dict")));
    general.put(GENERAL_SKIP_GRAM, generalSkipGram);
    general.put(GENERAL_GLOVE, GloVe.builder().build().train(generalText));
    general.put(NEWS, news);
  }

  Domain learn(String name) throws IOException {
    Map<String, Lexicon> lexicons = new LinkedHashMap<>(published);
    Map<String, WordVectors> vectors = new LinkedHashMap<>();
    try (Corpus reviews = Corpus.read(Data.path("reviews/" + name + ".train.jsonl.gz"));
        Corpus content = reviews.contentWords()) {
      lexicons.put(
          "PMI, ratings", Pmi.builder().variant(Pmi.Variant.RATINGS).build().induce(content));
      lexicons.put("PMI, window", Pmi.builder().build().induce(content));
      vectors.put(SKIP_GRAM, PAPERS_SKIP_GRAM.train(content));
      vectors.put(GLOVE, GloVe.builder().build().train(content));
      vectors.putAll(general);
      vectors.put(
          "skip-gram, domain, our defaults", SkipGram.builder().copies(2).build().train(content));
      SeedPolarity seeds =
          SeedPolarity.builder().positive("excellent").negative("horrible").build();
      vectors.forEach((row, trained) -> lexicons.put(row, seeds.induce(trained)));

      lexicons.put("built-in", Lexicons.english());
      lexicons.put("Induction, built-in prior", Induction.builder().build().induce(reviews));
      lexicons.put(
          "Induction, no prior",
          Induction.builder().prior(Lexicon.empty()).build().induce(reviews));
      lexicons.put("Adaptation, built-in prior", Adaptation.builder().build().adapt(reviews));
      lexicons.put(
          "Adaptation, no prior",
          Adaptation.builder().prior(Lexicon.empty()).build().adapt(reviews));
    }
    return new Domain(lexicons, vectors);
  }
}
