package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.term.TermPolicy;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The terms worth a first fit: the commonest words and phrases, and all that the prior has. */
final class Candidates {
  private final Prior prior;
  private final Vocabulary vocabulary;
  private final Map<IntArrayList, Term> priorTerms = new LinkedHashMap<>();

  final List<Term> terms = new ArrayList<>();

  /** The prior's entries with a word that the corpus lacks. */
  final List<Entry> unseen = new ArrayList<>();

  Candidates(
      Prior prior,
      TextRules rules,
      Vocabulary vocabulary,
      Occurrences counts,
      int minCount,
      int limit) {
    this.prior = prior;
    this.vocabulary = vocabulary;
    prior.entries.forEach(this::addPrior);
    TermPolicy policy = new TermPolicy(rules);
    int[] traits = new int[counts.words.length];
    LongArrayList keys = new LongArrayList();
    LongArrayList rarity = new LongArrayList();
    for (int word = Vocabulary.FIRST_WORD; word < traits.length; word++) {
      if (counts.words[word] >= minCount) {
        traits[word] = policy.traits(vocabulary.word(word));
        if (TermPolicy.allowsWord(traits[word])) {
          keys.add(word);
          rarity.add(-counts.words[word]);
        }
      }
    }
    counts.pairs.forEach(
        (pair, count) -> {
          if (count >= minCount && isAllowed(pair, traits)) {
            keys.add(pair);
            rarity.add(-count);
          }
        });
    // Commonest first, which also keeps the busiest weights together in the cache.
    LongArrays.radixSort(rarity.elements(), keys.elements(), 0, keys.size());
    for (int i = 0; i < keys.size() && terms.size() < limit; i++) {
      addSeen(keys.getLong(i));
    }
    terms.addAll(priorTerms.values());
  }

  /** A doubled word would let repetition raise a score. */
  private static boolean isAllowed(long pair, int[] traits) {
    int first = (int) (pair >> 32);
    int second = (int) pair;
    return first != second && TermPolicy.allowsPair(traits[first], traits[second]);
  }

  private void addPrior(Entry entry) {
    int[] words = Terms.ids(entry.term(), vocabulary, false);
    for (int word : words) {
      if (word == Vocabulary.UNKNOWN) {
        unseen.add(entry);
        return;
      }
    }
    Term term = priorTerms.computeIfAbsent(IntArrayList.wrap(words), key -> new Term(words));
    term.form(entry.negated()).believe(entry);
  }

  private void addSeen(long key) {
    int[] words = key >> 32 == 0 ? new int[] {(int) key} : new int[] {(int) (key >> 32), (int) key};
    Term known = priorTerms.remove(IntArrayList.wrap(words));
    Term term = known == null ? new Term(words) : known;
    open(term, false);
    open(term, true);
    if (term.plain.listed || term.negated.listed) {
      terms.add(term);
    }
  }

  private void open(Term term, boolean negated) {
    if (!prior.overrulesAny() || !prior.overrules(term.key(negated, vocabulary))) {
      term.form(negated).learnable = true;
      term.form(negated).listed = true;
    }
  }
}
