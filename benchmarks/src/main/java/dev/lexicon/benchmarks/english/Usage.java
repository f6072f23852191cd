package dev.lexicon.benchmarks.english;

import dev.lexicon.core.Review;
import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.internal.text.Tokens;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** How words and pairs are used across domains, which tells names and jargon from general terms. */
final class Usage {
  private static final int MIN_DOMAINS = 5;

  /** The most of a term's use that one domain may have, all domains being scaled to one size. */
  private static final double MAX_SHARE = 0.6;

  /** A word that is capitalised this often inside a sentence is a name. */
  private static final double MAX_CAPITALISED = 0.3;

  private final Vocabulary vocabulary = Tokenizers.of(TextRules.english()).newVocabulary();
  private final Int2IntOpenHashMap inside = new Int2IntOpenHashMap();
  private final Int2IntOpenHashMap capitalised = new Int2IntOpenHashMap();
  private final List<Domain> domains = new ArrayList<>();

  private record Domain(Long2IntMap counts, long tokens) {}

  Usage(Collection<List<Review>> reviewsByDomain) {
    Tokens tokens = new Tokens();
    for (List<Review> reviews : reviewsByDomain) {
      Long2IntOpenHashMap counts = new Long2IntOpenHashMap();
      long total = 0;
      for (Review review : reviews) {
        Tokenizers.of(TextRules.english()).encode(review.text(), vocabulary, tokens);
        count(review.text(), tokens, counts);
        total += tokens.size();
      }
      domains.add(new Domain(counts, total));
    }
  }

  private void count(String text, Tokens tokens, Long2IntOpenHashMap counts) {
    int[] ids = tokens.ids();
    for (int i = 0; i < tokens.size(); i++) {
      counts.addTo(ids[i], 1);
      if (i > 0 && ids[i - 1] != Vocabulary.BOUNDARY) {
        counts.addTo((long) ids[i - 1] << 32 | ids[i], 1);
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

  /** Returns whether a word or a pair of words is at home in many domains. */
  boolean isGeneral(String[] words) {
    long key = 0;
    for (String word : words) {
      key = key << 32 | vocabulary.id(word);
    }
    int usedIn = 0;
    double total = 0;
    double most = 0;
    for (Domain domain : domains) {
      double rate = (double) domain.counts.get(key) / domain.tokens;
      usedIn += rate > 0 ? 1 : 0;
      total += rate;
      most = Math.max(most, rate);
    }
    return usedIn >= MIN_DOMAINS && most <= MAX_SHARE * total;
  }
}
