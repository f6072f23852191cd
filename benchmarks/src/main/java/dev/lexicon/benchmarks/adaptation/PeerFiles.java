package dev.lexicon.benchmarks.adaptation;

import static java.util.stream.Collectors.joining;

import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Review;
import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.internal.text.Tokens;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Writes reviews for the peers, in this library's own tokens so that both sides see the same. */
final class PeerFiles {
  private PeerFiles() {}

  /** Returns a corpus's positive and negative reviews. */
  static List<Review> polar(Corpus corpus) {
    return corpus
        .reviews()
        .map(review -> Review.labelled(review.text(), corpus.label(review).orElse(Label.NEUTRAL)))
        .filter(review -> review.label().orElseThrow() != Label.NEUTRAL)
        .toList();
  }

  /** Writes fastText lines. */
  static Path tokenised(String name, List<Review> reviews, TextRules rules) throws IOException {
    Vocabulary vocabulary = Tokenizers.of(rules).newVocabulary();
    Tokens tokens = Tokens.withoutOffsets();
    Path file = Data.scratch(name);
    try (Writer out = Files.newBufferedWriter(file)) {
      for (Review review : reviews) {
        Tokenizers.of(rules).encode(review.text(), vocabulary, tokens);
        out.write("__label__" + review.label().orElseThrow().name().toLowerCase(Locale.ROOT) + " ");
        out.write(
            Arrays.stream(tokens.ids(), 0, tokens.size())
                .mapToObj(id -> Vocabulary.endsClause(id) ? "." : vocabulary.word(id))
                .collect(joining(" ", "", "\n")));
      }
    }
    return file;
  }

  /** Writes the texts as they are, one a line. */
  static Path raw(String name, List<Review> reviews) throws IOException {
    return Files.write(
        Data.scratch(name),
        reviews.stream().map(review -> review.text().replaceAll("\\R", " ")).toList());
  }
}
