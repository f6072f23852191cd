package dev.lexicon.benchmarks.english;

import dev.lexicon.core.Review;
import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.internal.text.Tokenizer;
import dev.lexicon.core.internal.text.Tokens;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Collection;
import java.util.List;

/** Tells names from words, by how often they are capitalised inside a sentence. */
final class Names {
  /** A word that is capitalised this often inside a sentence is a name. */
  private static final double MAX_CAPITALISED = 0.3;

  private final Tokenizer tokenizer = Tokenizers.of(TextRules.english());
  private final Vocabulary vocabulary = tokenizer.newVocabulary();
  private final Int2IntOpenHashMap inside = new Int2IntOpenHashMap();
  private final Int2IntOpenHashMap capitalised = new Int2IntOpenHashMap();

  Names(Collection<List<Review>> reviewsByDomain) {
    Tokens tokens = new Tokens();
    for (List<Review> reviews : reviewsByDomain) {
      for (Review review : reviews) {
        tokenizer.encode(review.text(), vocabulary, tokens);
        count(review.text(), tokens);
      }
    }
  }

  private void count(String text, Tokens tokens) {
    int[] ids = tokens.ids();
    for (int i = 1; i < tokens.size(); i++) {
      if (!Vocabulary.endsClause(ids[i - 1])) {
        inside.addTo(ids[i], 1);
        int second = Math.min(tokens.start(i) + 1, tokens.end(i) - 1); // as in "iPad"
        if (Character.isUpperCase(text.charAt(tokens.start(i)))
            || Character.isUpperCase(text.charAt(second))) {
          capitalised.addTo(ids[i], 1);
        }
      }
    }
  }

  boolean isName(String word) {
    int id = vocabulary.id(word);
    return capitalised.get(id) > MAX_CAPITALISED * inside.get(id);
  }
}
