package dev.lexicon.core.internal.aspect;

import static java.util.stream.Collectors.toSet;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.language.LanguageCheck;
import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.internal.term.NameMask;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.internal.term.Weights;
import dev.lexicon.core.internal.text.GroupWords;
import dev.lexicon.core.internal.text.Tokenizer;
import dev.lexicon.core.internal.text.Tokens;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A lexicon and some aspects, compiled over one vocabulary. Immutable. */
public final class Targets {
  // The opinions that stand in for a pair's word. Having capitals, they match no text.
  private static final Entry PRAISE = Entry.of("Praise", 0.5);
  private static final Entry COMPLAINT = Entry.of("Complaint", -0.5);

  private static final int ANY = -1;

  /** The least weight of a cue that may count as an opinion. Lighter ones are mostly topics. */
  private static final double DECIDING = 0.7;

  final Formula formula;
  final Vocabulary vocabulary;
  final Weights weights;
  final Grammar grammar;
  final PhraseIndex terms;

  private final Tokenizer tokenizer;
  private final NameMask names;
  private final LanguageCheck check;
  private final List<Entry> entries;
  private final Map<String, Integer> indexes = new HashMap<>();
  private final List<String> keys = new ArrayList<>();
  private final List<String> aspects = new ArrayList<>();

  /**
   * For each term, the one whose pairs serve where it has none: "portions" for "lunch portions".
   */
  private final int[] heads;

  private final Map<String, String> implied = new HashMap<>();
  private final BitSet beginImplied = new BitSet();
  private final Long2DoubleOpenHashMap pairs = new Long2DoubleOpenHashMap();
  private final BitSet pairWords = new BitSet();
  private final int praise;
  private final int complaint;

  /** Compiles the rows, whose words are normalised by the lexicon's rules. */
  public Targets(Lexicon lexicon, AspectTable table) {
    TextRules rules = lexicon.rules();
    formula = lexicon.formula();
    tokenizer = Tokenizers.of(rules);
    vocabulary = tokenizer.newVocabulary();
    pairs.defaultReturnValue(Double.NaN);
    List<AspectRow> rows = table.under(rules).rows();
    Set<String> removed =
        rows.stream()
            .filter(row -> row.isTerm() && row.isRemoved())
            .map(AspectRow::term)
            .collect(toSet());
    for (AspectRow row : rows) {
      if (row.isImplied() && lexicon.entry(row.opinion()).filter(Entry::isOpinion).isEmpty()) {
        // With no polarity to give, it still shows what is spoken of.
        row = new AspectRow(row.opinion(), "", row.aspect(), 0, 0, row.state());
      }
      if (!row.isRemoved() && !removed.contains(row.term())) {
        add(row);
      }
    }
    List<int[]> phrases = keys.stream().map(term -> Terms.ids(term, vocabulary, true)).toList();
    heads =
        keys.stream()
            .mapToInt(term -> indexes.getOrDefault(term.substring(term.lastIndexOf(' ') + 1), ANY))
            .toArray();
    Map<String, List<String>> lists = table.allLists(rules.language());
    Grammar.LISTS.forEach(list -> lists.getOrDefault(list, List.of()).forEach(vocabulary::add));
    entries = new ArrayList<>(lexicon.opinions());
    entries.addAll(decidingCues(lexicon));
    entries.addAll(List.of(PRAISE, COMPLAINT));
    weights = new Weights(entries, List.of(), rules, formula, vocabulary, true);
    praise = vocabulary.id(PRAISE.term());
    complaint = vocabulary.id(COMPLAINT.term());
    grammar = new Grammar(rules, lists, vocabulary);
    terms = new PhraseIndex(phrases, vocabulary.size());
    BitSet things = new BitSet();
    Set<String> people = GroupWords.people();
    phrases.stream()
        .flatMapToInt(Arrays::stream)
        .filter(word -> !people.contains(vocabulary.word(word)))
        .forEach(things::set);
    names = new NameMask(weights, rules, vocabulary, things);
    check = new LanguageCheck(rules, lexicon.entries(), vocabulary);
  }

  /**
   * Returns as opinions the strong one-word cues of a lexicon that does not damp them. They decide
   * its labels, as in a language with few known opinions, or in a file of the first release.
   */
  private List<Entry> decidingCues(Lexicon lexicon) {
    if (formula.damping() > 0) {
      return List.of();
    }
    Set<String> barred = new HashSet<>(indexes.keySet());
    barred.addAll(lexicon.corrections().removed());
    Stream.of(WordList.STOP_WORDS, WordList.NEGATORS, WordList.CLAUSE_WORDS)
        .forEach(list -> barred.addAll(lexicon.rules().words(list)));
    List<Entry> cues = new ArrayList<>();
    for (Entry cue : lexicon.cues()) {
      String word = cue.term();
      double weight =
          formula.weight(cue.polarity()) * formula.cueFactor(1) / Formula.lengthFactor(1);
      if (word.indexOf(' ') < 0 && Math.abs(weight) >= DECIDING && !barred.contains(word)) {
        cues.add(Entry.of(word, formula.polarity(weight)));
      }
    }
    return cues;
  }

  private void add(AspectRow row) {
    if (row.isImplied()) {
      implied.put(row.opinion(), row.aspect());
      beginImplied.set(Terms.ids(row.opinion(), vocabulary, true)[0]);
      return;
    }
    if (!row.term().equals(AspectRow.ANY) && indexes.putIfAbsent(row.term(), keys.size()) == null) {
      keys.add(row.term());
      aspects.add(row.isPair() ? aspectWithin(row.term()) : row.aspect()); // Pairs come last.
    }
    if (row.isPair()) {
      int word = vocabulary.add(row.opinion());
      pairWords.set(word);
      pairs.put(pairKey(indexes.getOrDefault(row.term(), ANY), word), row.polarity());
    }
  }

  /** A phrase that only has pairs must not hide the terms in it. */
  private String aspectWithin(String phrase) {
    String[] words = Terms.words(phrase);
    for (int i = words.length - 1; i >= 0; i--) {
      int term = indexes.getOrDefault(words[i], ANY);
      if (term != ANY && term < aspects.size() && !aspects.get(term).isEmpty()) {
        return aspects.get(term);
      }
    }
    return "";
  }

  private static long pairKey(int term, int word) {
    return (long) term << 32 | word;
  }

  void read(String text, Tokens tokens) {
    tokenizer.lookUp(text, vocabulary, tokens);
    if (check.refuses(text, tokens, null)) {
      tokens.clear(0);
    }
    names.apply(tokens);
  }

  String term(int term) {
    return keys.get(term);
  }

  /** Returns "" for a term that only has pairs, and holds no other term. */
  String aspect(int term) {
    return aspects.get(term);
  }

  Entry entry(int feature) {
    return entries.get(weights.entryOf(feature));
  }

  boolean beginsImplied(int word) {
    return beginImplied.get(word);
  }

  /** Returns the aspect that an opinion implies, in its plain or negated form; or "". */
  String impliedBy(String opinion) {
    return implied.getOrDefault(
        opinion.startsWith(Entry.NEGATED) ? opinion.substring(Entry.NEGATED.length()) : opinion,
        "");
  }

  boolean isPairWord(int word) {
    return pairWords.get(word);
  }

  /** Returns what a word says of a term, or NaN if there is no such pair. */
  double pair(int term, int word) {
    double own = pairs.get(pairKey(term, word));
    own = Double.isNaN(own) ? pairs.get(pairKey(heads[term], word)) : own;
    return Double.isNaN(own) ? pairs.get(pairKey(ANY, word)) : own;
  }

  /** Returns the id of an opinion with the sign of a polarity. */
  int standIn(double polarity) {
    return polarity > 0 ? praise : complaint;
  }

  /** Returns a polarity's weight as a multiple of its stand-in's. */
  double shareOfStandIn(double polarity) {
    return Math.abs(formula.weight(polarity)) / formula.weight(PRAISE.polarity());
  }
}
