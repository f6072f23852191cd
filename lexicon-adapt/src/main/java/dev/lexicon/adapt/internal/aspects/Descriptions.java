package dev.lexicon.adapt.internal.aspects;

import static dev.lexicon.core.internal.aspect.Grammar.BOUNDARY;
import static dev.lexicon.core.internal.aspect.Grammar.CONTRAST;
import static dev.lexicon.core.internal.aspect.Grammar.COPULA;
import static dev.lexicon.core.internal.aspect.Grammar.DEGREE;
import static dev.lexicon.core.internal.aspect.Grammar.EXCESS;
import static dev.lexicon.core.internal.aspect.Grammar.LINK;
import static dev.lexicon.core.internal.aspect.Grammar.NEGATOR;
import static java.util.Comparator.comparingInt;

import dev.lexicon.core.internal.aspect.PhraseIndex;
import dev.lexicon.core.internal.aspect.Spans;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.term.Opinions;
import dev.lexicon.core.internal.term.TermFinder;
import dev.lexicon.core.internal.term.Terms;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Counts the terms, the words that plainly describe each, and the mood in which they do. */
final class Descriptions implements Reading.Visitor {
  /** "The soup was not really all that hot". */
  private static final int REACH = 5;

  /** How far off an opinion may stand, and still show the mood. */
  private static final int NEAR = 8;

  /** Moods are whole numbers, so that their sum does not depend on the threads. */
  private static final int UNIT = 100;

  /** What "too small" says of being small. */
  private static final int EXCESSIVE = -3 * UNIT;

  /** The uses of one word about one term. */
  static final class Said {
    final int word;
    int count;
    int reviews;

    /** The uses after a copula or a degree word, as there are few in the name "short ribs". */
    int graded;

    /** Those of them in which it is all that is said: "was very hip". */
    int alone;

    private long moods;
    private int lastReview;

    Said(int word) {
      this.word = word;
    }

    /** Returns the mean over the uses of the review's sign plus that of the nearest opinion. */
    double mood() {
      return (double) moods / UNIT / Math.max(1, count);
    }

    void add(Said other) {
      count += other.count;
      reviews += other.reviews;
      graded += other.graded;
      alone += other.alone;
      moods += other.moods;
    }
  }

  private final Reading reading;
  private final BitSet descriptive;
  private final PhraseIndex index;
  private final boolean rated;
  private final Spans spans = new Spans();
  private final List<Int2ObjectOpenHashMap<Said>> said;
  private final long[] mentions;
  private final List<List<Said>> sorted = new ArrayList<>();
  private final Int2IntOpenHashMap uses = new Int2IntOpenHashMap();

  private int reviews;
  private int[] ids = new int[0];
  private int from;
  private int to;

  private Descriptions(Reading reading, List<String> terms, BitSet descriptive, PhraseIndex index) {
    this.reading = reading;
    this.descriptive = descriptive;
    this.index = index;
    rated = reading.hasRatings();
    said = terms.stream().map(term -> new Int2ObjectOpenHashMap<Said>(2)).toList();
    mentions = new long[terms.size()];
  }

  static Descriptions count(Reading reading, List<String> terms, BitSet descriptive) {
    PhraseIndex index =
        new PhraseIndex(
            terms.stream().map(term -> Terms.ids(term, reading.vocabulary, false)).toList(),
            reading.vocabulary.size());
    List<Descriptions> parts =
        reading.pass(
            "reading descriptions", () -> new Descriptions(reading, terms, descriptive, index));
    parts.subList(1, parts.size()).forEach(parts.get(0)::add);
    Descriptions all = parts.get(0);
    for (Int2ObjectOpenHashMap<Said> ofTerm : all.said) {
      all.sorted.add(ofTerm.values().stream().sorted(comparingInt(some -> some.word)).toList());
      ofTerm.values().forEach(some -> all.uses.addTo(some.word, some.count));
    }
    return all;
  }

  @Override
  public void visit(Block block, int review, TermFinder found) {
    reviews++;
    ids = block.tokens();
    from = block.start(review);
    to = block.end(review);
    index.find(ids, from, to, spans);
    double tone =
        rated && block.rated(review) ? block.label(review) : reading.weights.total(found).value();
    for (int span = 0; span < spans.size(); span++) {
      int term = spans.what(span);
      int first = spans.first(span);
      int last = spans.last(span);
      int nextTerm = span + 1 < spans.size() ? spans.first(span + 1) : to + 1;
      mentions[term] += reading.grammar.isVerb(ids, from, to, first, last) ? 0 : 1;
      if (nextTerm == last + 1) {
        continue; // "A small pizza oven" says nothing of the pizza.
      }
      if (first > from && (span == 0 || spans.last(span - 1) < first - 1)) {
        note(term, first - 1, tone, found);
      }
      int word = last + 1;
      while (word <= last + REACH && is(word, COPULA | DEGREE | NEGATOR | EXCESS)) {
        word++;
      }
      // In "the wait for a table was long", the table is not what is long.
      boolean governed = word > last + 1 && reading.grammar.followsPreposition(ids, from, first);
      if (word < to && word + 1 < nextTerm && !governed) {
        note(term, word, tone, found);
        if (is(word + 1, LINK) && word + 2 < to && word + 3 < nextTerm && describes(word)) {
          note(term, word + 2, tone, found);
        }
      }
    }
  }

  private boolean is(int token, int roles) {
    return token >= from && token < to && reading.grammar.is(ids[token], roles);
  }

  private boolean describes(int token) {
    return descriptive.get(ids[token]) || reading.polarities[ids[token]] != 0;
  }

  private void note(int term, int token, double tone, TermFinder found) {
    if (describes(token) && !found.isNegated(token - from)) {
      Said some = said.get(term).computeIfAbsent(ids[token], Said::new);
      some.count++;
      boolean graded = reading.grammar.isGraded(ids, from, token);
      some.graded += graded ? 1 : 0;
      // In "perfectly cooked" and "cooked in butter", the verb says nothing by itself.
      some.alone +=
          graded
                  && reading.polarities[ids[token - 1]] == 0
                  && reading.grammar.endsPhrase(ids, token + 1, to)
              ? 1
              : 0;
      some.reviews += some.lastReview == reviews ? 0 : 1;
      some.lastReview = reviews;
      some.moods +=
          is(token - 1, EXCESS)
              ? EXCESSIVE
              : Math.round(UNIT * (tone + company(token, found.opinions())));
    }
  }

  /** Returns the sign of the nearest other opinion, turned if a "but" stands between them. */
  private double company(int token, Opinions opinions) {
    for (int distance = 1; distance <= NEAR; distance++) {
      for (int step = 1; step >= -1; step -= 2) {
        int other = opinions.at(token + step * distance);
        if (other >= 0 && other != opinions.at(token)) {
          double sign =
              Math.signum(
                  reading.weights.weight(opinions.feature(other)) * opinions.multiplier(other));
          for (int i = 1; i < distance; i++) {
            sign *= is(token + step * i, CONTRAST) ? -1 : is(token + step * i, BOUNDARY) ? 0.7 : 1;
          }
          return sign;
        }
      }
    }
    return 0;
  }

  private void add(Descriptions other) {
    for (int term = 0; term < mentions.length; term++) {
      mentions[term] += other.mentions[term];
      Int2ObjectOpenHashMap<Said> own = said.get(term);
      other.said.get(term).forEach((word, some) -> own.computeIfAbsent(word, Said::new).add(some));
    }
  }

  long mentions(int term) {
    return mentions[term];
  }

  /** Returns what is said of a term, in the order of the words' ids. */
  List<Said> of(int term) {
    return sorted.get(term);
  }

  /** Returns how often a term is described. */
  int count(int term) {
    return of(term).stream().mapToInt(some -> some.count).sum();
  }

  /** Returns how often a word describes any term. */
  int uses(int word) {
    return uses.get(word);
  }
}
