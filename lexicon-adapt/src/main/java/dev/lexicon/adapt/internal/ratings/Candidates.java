package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.term.Frame;
import dev.lexicon.core.internal.term.TermPolicy;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The terms worth a first fit: the commonest words and pairs, and all that the prior has. */
final class Candidates {
  /** Only a word among so many of the commonest terms is met beside opinions often enough. */
  private static final int FRAMED = 6_000;

  private final Vocabulary vocabulary;
  private final Settings settings;
  private final Formula formula;
  private final TermPolicy policy;
  private final Long2IntMap cues = new Long2IntOpenHashMap();

  // The keys of the terms that are opinions, in the plain and in the negated form.
  private final LongSet opinions = new LongOpenHashSet();
  private final LongSet negatedOpinions = new LongOpenHashSet();

  final TermSet terms = new TermSet();

  /** The prior's entries with a word that the corpus lacks. */
  final List<Entry> unseen = new ArrayList<>();

  Candidates(
      Prior prior,
      TextRules rules,
      Vocabulary vocabulary,
      Occurrences counts,
      Settings settings,
      long limit) {
    this.vocabulary = vocabulary;
    this.settings = settings;
    formula = prior.formula;
    policy = new TermPolicy(rules, vocabulary);
    prior.beliefs().stream().filter(Entry::isOpinion).forEach(this::addBelief);
    prior.beliefs().stream()
        .filter(entry -> !entry.isOpinion() && policy.allows(entry.term()))
        .forEach(this::addBelief);
    int[] traits = new int[counts.words.length];
    LongArrayList keys = new LongArrayList();
    LongArrayList rarity = new LongArrayList();
    for (int word = Vocabulary.FIRST_WORD; word < traits.length; word++) {
      if (counts.words[word] >= settings.minReviews()) {
        traits[word] = policy.traits(vocabulary.word(word));
        if (TermPolicy.allowsWord(traits[word]) && !opinions.contains(word)) {
          keys.add(word);
          rarity.add(-counts.words[word]);
        }
      }
    }
    counts.forEachPair(
        (pair, count) -> {
          if (count >= settings.minReviews() && settings.maxCues() > 0 && isAllowed(pair, traits)) {
            keys.add(pair);
            rarity.add(-count);
          }
        });
    // Commonest first, which also keeps the busiest weights together in the cache.
    LongArrays.radixSort(rarity.elements(), keys.elements(), 0, keys.size());
    for (int i = 0; i < keys.size(); i++) {
      // Any word may turn out to be an opinion.
      boolean isWord = keys.getLong(i) >> 32 == 0;
      if (i < limit || isWord) {
        addSeen(keys.getLong(i));
      }
      if (i < FRAMED && isWord && settings.maxCues() > 0) {
        for (Frame frame : Frame.values()) {
          open(terms.get(cue(new int[] {(int) keys.getLong(i), frame.id()})));
        }
      }
    }
  }

  /** Has terms counted as cues, to see whether they are opinions here. */
  void tryOut(Collection<String> keys) {
    for (String key : keys) {
      int[] words = Terms.ids(key, vocabulary, false);
      boolean negated = key.startsWith(Entry.NEGATED);
      if (Terms.areKnown(words)
          && !isOpinion(words, negated)
          && settings.admits(key)
          && policy.allowsOpinion(key)) {
        Candidate cue = terms.get(cue(words) + (negated ? 1 : 0));
        cue.listed = true;
        cue.onTrial = true;
        cue.barredAsCue = !policy.allows(key);
      }
    }
  }

  private boolean isOpinion(int[] words, boolean negated) {
    return opinions.contains(key(words)) || (negated && negatedOpinions.contains(key(words)));
  }

  /** Returns the feature of a cue's plain form, adding the cue if it is new. */
  private int cue(int[] words) {
    return cues.computeIfAbsent(key(words), same -> terms.addCue(words));
  }

  /** A word's id, a pair's ids side by side, or for more words a hash with the sign bit set. */
  private static long key(int[] words) {
    long key = words.length == 1 ? words[0] : (long) words[0] << 32 | words[1];
    for (int i = 2; i < words.length; i++) {
      key = (HashCommon.mix(key) + words[i]) | Long.MIN_VALUE;
    }
    return key;
  }

  /** A doubled word would let repetition raise a score. */
  private boolean isAllowed(long pair, int[] traits) {
    int first = (int) (pair >> 32);
    int second = (int) pair;
    return first != second
        && Math.min(first, second) >= Vocabulary.FIRST_WORD
        && TermPolicy.allowsPair(traits[first], traits[second])
        && !opinions.contains(pair)
        && !opinions.contains(first)
        && !opinions.contains(second);
  }

  private void addBelief(Entry entry) {
    int[] words = Terms.ids(entry.term(), vocabulary, false);
    long key = key(words);
    if (!Terms.areKnown(words)) {
      unseen.add(entry);
    } else if (entry.isOpinion()) {
      Candidate opinion = new Candidate(words, entry.negated());
      opinion.believe(entry, formula);
      terms.addOpinion(opinion);
      (entry.negated() ? negatedOpinions : opinions).add(key);
    } else if (key > 0
        && !opinions.contains(key)
        && !opinions.contains(words[0])
        && !opinions.contains(words[words.length - 1])) {
      Candidate cue = terms.get(cue(words) + (entry.negated() ? 1 : 0));
      cue.believe(entry, formula);
    }
  }

  private void addSeen(long key) {
    int[] words = key >> 32 == 0 ? new int[] {(int) key} : new int[] {(int) (key >> 32), (int) key};
    int plain = cue(words);
    open(terms.get(plain));
    if (!negatedOpinions.contains(key)) {
      open(terms.get(plain + 1));
    }
  }

  private void open(Candidate cue) {
    cue.listed = settings.termFilter() == null || settings.admits(cue.key(vocabulary));
  }
}
