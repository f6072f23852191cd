package dev.lexicon.core.internal.aspect;

import static dev.lexicon.core.internal.aspect.Grammar.BOUNDARY;
import static dev.lexicon.core.internal.aspect.Grammar.CLAUSE;
import static dev.lexicon.core.internal.aspect.Grammar.CONTRAST;
import static dev.lexicon.core.internal.aspect.Grammar.COPULA;
import static dev.lexicon.core.internal.aspect.Grammar.DEGREE;
import static dev.lexicon.core.internal.aspect.Grammar.DETERMINER;
import static dev.lexicon.core.internal.aspect.Grammar.LINK;
import static dev.lexicon.core.internal.aspect.Grammar.NEGATOR;

import dev.lexicon.core.Match;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.term.Opinions;
import dev.lexicon.core.internal.term.TermFinder;
import dev.lexicon.core.internal.text.Tokens;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;

/**
 * The opinions of one sentence: the lexicon's, and the words that a pair makes one. For one thread.
 */
final class SentenceOpinions {
  /** How many tokens a term may stand before the word that describes it. */
  private static final int REACH = 10;

  private final Targets compiled;
  private final Grammar grammar;
  private final Tokens tokens;
  private final TermFinder finder;

  /** Each holds the number of the finder's match. */
  final Spans spans = new Spans();

  // The words that pairs apply to, each with its id and with the size of its pair's weight.
  private final Spans paired = new Spans();
  private final DoubleArrayList pairWeights = new DoubleArrayList();
  private final DoubleArrayList weights = new DoubleArrayList();
  private Spans terms = new Spans();
  private int from;
  private int to;

  SentenceOpinions(Targets compiled, Tokens tokens) {
    this.compiled = compiled;
    this.tokens = tokens;
    grammar = compiled.grammar;
    finder = compiled.weights.newFinder();
  }

  /** Finds the opinions among some tokens. */
  void find(int start, int end, Spans ofTerms) {
    terms = ofTerms;
    from = start;
    to = end;
    int[] ids = tokens.ids();
    finder.find(ids, from, to);
    if (applyPairs(ids)) {
      // As stand-ins for opinions, the words come under every rule: "not very long".
      finder.find(ids, from, to);
    }
    spans.clear();
    weights.clear();
    Opinions found = finder.opinions();
    for (int match = 0; match < found.size(); match++) {
      int first = found.firstToken(match);
      int term = terms.at(first);
      int pair = paired.at(first);
      // "But" weakens a clause for the text as a whole, not for the things in that clause.
      double weight =
          compiled.weights.weight(found.feature(match))
              * found.multiplier(match)
              * (finder.isConceded(first - from) && !isOverruled(ids, found, match) ? 2 : 1)
              * (pair < 0 ? 1 : pairWeights.getDouble(pair));
      if (weight != 0 && (term < 0 || !isOnlyName(match, term))) {
        spans.add(match, first, found.lastToken(match));
        weights.add(weight);
      }
    }
    for (int pair = 0; pair < paired.size(); pair++) {
      ids[paired.first(pair)] = paired.what(pair);
    }
  }

  /** "Happy" praises nothing in "happy hour", nor "quality" in "the quality". */
  private boolean isOnlyName(int match, int term) {
    Opinions found = finder.opinions();
    int last = found.lastToken(match);
    if (terms.first(term) < found.firstToken(match) || last != terms.last(term)) {
      return last <= terms.last(term);
    }
    int[] ids = tokens.ids();
    return (terms.first(term) > from
            && (grammar.is(ids[terms.first(term) - 1], DETERMINER)
                || found.at(terms.first(term) - 1) >= 0))
        || (last + 1 < to && grammar.is(ids[last + 1], COPULA));
  }

  private boolean isOverruled(int[] ids, Opinions found, int match) {
    return match + 1 < found.size()
        && grammar.goesOnAfterContrast(ids, from, found.firstToken(match + 1), terms) >= 0;
  }

  private boolean applyPairs(int[] ids) {
    paired.clear();
    pairWeights.clear();
    for (int i = from; i < to && finder.hasRead() && terms.size() > 0; i++) {
      if (compiled.isPairWord(ids[i]) && standsAlone(i) && terms.at(i) < 0) {
        double polarity = polarityAt(ids, i);
        if (!Double.isNaN(polarity)) {
          paired.add(ids[i], i, i);
          pairWeights.add(compiled.shareOfStandIn(polarity));
          ids[i] = compiled.standIn(polarity);
        }
      }
    }
    return paired.size() > 0;
  }

  /** Returns whether a word is no part of an idiom, or of a rule's words such as "hot dog". */
  private boolean standsAlone(int token) {
    Opinions found = finder.opinions();
    int match = found.at(token);
    return match < 0
        ? !finder.isTaken(token - from)
        : found.firstToken(match) == found.lastToken(match);
  }

  /** Returns what a word says of the term that it describes, or NaN. */
  private double polarityAt(int[] ids, int word) {
    int described = terms.at(word + 1);
    if (described >= 0) {
      while (terms.at(terms.last(described) + 1) >= 0) {
        described++; // "Small dessert portions".
      }
      return compiled.pair(terms.what(described), ids[word]);
    }
    int lead = grammar.skipBack(ids, from, word - 1, DEGREE | NEGATOR);
    boolean predicate =
        lead >= from
            && (grammar.is(ids[lead], COPULA | LINK | CONTRAST)
                || terms.at(lead) >= 0
                || isLabelled(ids, lead, word))
            && !grammar.is(ids[word - 1], DETERMINER);
    double polarity = Double.NaN;
    for (int i = lead; predicate && i >= Math.max(from, word - REACH); i--) {
      int term = terms.at(i);
      if (term >= 0) {
        double own = compiled.pair(terms.what(term), ids[word]);
        i = terms.first(term);
        if (!grammar.followsPreposition(ids, from, i)) {
          return Double.isNaN(own) ? polarity : own;
        }
        // In "the wait for a table was long", the table is not what is long.
        polarity = Double.isNaN(polarity) ? own : polarity;
      } else if (i < lead
          && grammar.is(ids[i], BOUNDARY | CLAUSE | CONTRAST)
          && !grammar.is(ids[i], LINK)) {
        break;
      }
    }
    return polarity;
  }

  /** "Battery life: long". */
  private boolean isLabelled(int[] ids, int lead, int word) {
    return grammar.is(ids[lead], BOUNDARY)
        && terms.at(lead - 1) >= 0
        && grammar.endsPhrase(ids, word + 1, to);
  }

  /** Returns what an opinion would add to the log odds of a text, before any factor for length. */
  double weight(int opinion) {
    return weights.getDouble(opinion);
  }

  /** Returns an opinion's key in the lexicon, or the word that a pair applied to. */
  String term(int opinion) {
    int pair = paired.at(spans.first(opinion));
    return pair < 0 ? entry(opinion).term() : compiled.vocabulary.word(paired.what(pair));
  }

  private Entry entry(int opinion) {
    return compiled.entry(finder.opinions().feature(spans.what(opinion)));
  }

  /** Returns the aspect that an opinion implies, or "". */
  String implied(int opinion) {
    int first = spans.first(opinion);
    int[] ids = tokens.ids();
    return compiled.beginsImplied(ids[first]) && !endsCompound(first)
        ? compiled.impliedBy(term(opinion))
        : "";
  }

  /** "Kid friendly" is not about the staff. */
  private boolean endsCompound(int token) {
    return token > from
        && grammar.roles(tokens.ids()[token - 1]) == 0
        && terms.at(token - 1) < 0
        && spans.at(token - 1) < 0;
  }

  Match match(int opinion, double contribution) {
    return new Match(
        term(opinion),
        Entry.Kind.OPINION,
        tokens.start(spans.first(opinion)),
        tokens.end(spans.last(opinion)),
        contribution,
        isNegated(opinion));
  }

  boolean isNegated(int opinion) {
    return finder.opinions().feature(spans.what(opinion)) % 2 == 1 || entry(opinion).negated();
  }

  double coverage() {
    return finder.coverage();
  }
}
