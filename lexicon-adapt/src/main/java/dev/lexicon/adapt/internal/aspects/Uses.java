package dev.lexicon.adapt.internal.aspects;

import static dev.lexicon.core.internal.aspect.Grammar.BOUNDARY;
import static dev.lexicon.core.internal.aspect.Grammar.CLAUSE;
import static dev.lexicon.core.internal.aspect.Grammar.CONTRAST;
import static dev.lexicon.core.internal.aspect.Grammar.COPULA;
import static dev.lexicon.core.internal.aspect.Grammar.DEGREE;
import static dev.lexicon.core.internal.aspect.Grammar.DETERMINER;
import static dev.lexicon.core.internal.aspect.Grammar.LINK;
import static dev.lexicon.core.internal.aspect.Grammar.NEGATOR;

import dev.lexicon.core.internal.aspect.Grammar;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.term.Opinions;
import dev.lexicon.core.internal.term.TermFinder;
import dev.lexicon.core.internal.text.Vocabulary;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Counts how each word, and each run of up to three content words, is used. That shows nouns and
 * adjectives without a tagger.
 */
@SuppressWarnings("EnumOrdinal") // Indexes counts that are never stored.
final class Uses implements Reading.Visitor {
  enum Use {
    /** The reviews in which it is a whole run. */
    REVIEWS,
    /** As a whole run right after a determiner: "the wine list", but not "the lovely Ann". */
    DETERMINED,
    /** After a determiner that no person's name takes. */
    THING,
    /** As a whole run before a copula. */
    SUBJECT,
    /** Beside an opinion, or linked to one by a copula. */
    JUDGED,
    /** After a copula or a degree word, at the end of its phrase: "was very long". */
    PREDICATE,
    /** Anywhere; counted for single words. */
    ANY
  }

  static final int MAX_WORDS = 3;
  private static final int ID_BITS = 21;
  private static final int WIDTH = Use.values().length + 1;

  /** "The soup was not really all that good". */
  private static final int REACH = 5;

  private final Grammar grammar;
  private final BitSet content;
  private final BitSet thingMarks;
  private final BitSet compoundLinks;
  private final Long2IntOpenHashMap places = new Long2IntOpenHashMap();

  /** A row for each phrase, those of single words first. Its last cell is the last review. */
  private final IntArrayList counts;

  private int reviews;
  private int[] ids = new int[0];
  private int from;
  private int to;
  private boolean[] opinion = new boolean[0];

  private Uses(Reading reading, BitSet content) {
    this.content = content;
    grammar = reading.grammar;
    thingMarks = reading.words("thing-marks");
    compoundLinks = reading.words("compound-links");
    counts = new IntArrayList();
    counts.size(WIDTH * content.length());
  }

  static Uses count(Reading reading, int minReviews) {
    BitSet content = new BitSet();
    for (int id = Vocabulary.FIRST_WORD;
        id < Math.min(reading.vocabulary.size(), 1 << ID_BITS);
        id++) {
      content.set(
          id,
          reading.encoded.reviewsWith(id) >= minReviews
              && reading.grammar.roles(id) == 0
              && Character.isLetter(reading.vocabulary.word(id).codePointAt(0))
              && reading.vocabulary.word(id).indexOf('\'') < 0);
    }
    List<Uses> parts = reading.pass("finding terms", () -> new Uses(reading, content));
    parts.subList(1, parts.size()).forEach(parts.get(0)::add);
    return parts.get(0);
  }

  @Override
  public void visit(Block block, int review, TermFinder found) {
    reviews++;
    ids = block.tokens();
    from = block.start(review);
    to = block.end(review);
    opinion = opinion.length < ids.length ? new boolean[ids.length] : opinion;
    Arrays.fill(opinion, from, to, false);
    Opinions opinions = found.opinions();
    for (int i = 0; i < opinions.size(); i++) {
      int first = opinions.firstToken(i);
      int last = opinions.lastToken(i);
      // "Quality" praises in "quality food", and is a thing in "the quality is low".
      boolean thing = first == last && is(first - 1, DETERMINER) && is(last + 1, COPULA);
      Arrays.fill(opinion, first, last + 1, !thing);
    }
    for (int i = from; i < to; i++) {
      if (content.get(ids[i])) {
        note(WIDTH * ids[i], Use.ANY, true);
        note(
            WIDTH * ids[i],
            Use.PREDICATE,
            grammar.isGraded(ids, from, i) && grammar.endsPhrase(ids, i + 1, to));
      }
    }
    for (int first = from, end; first < to; first = end + 1) {
      end = endOfRun(first);
      if (end > first) {
        noteRun(first, end);
        if (end == first + 1
            && end < to
            && compoundLinks.get(ids[end])
            && endOfRun(end + 1) == end + 2) {
          noteRun(first, end + 2);
        }
      }
    }
  }

  private int endOfRun(int first) {
    int end = first;
    while (end < to && content.get(ids[end]) && !opinion[end]) {
      end++;
    }
    return end;
  }

  private void noteRun(int first, int end) {
    int lead = first - 1;
    while (lead >= Math.max(from, first - REACH) && opinion[lead]) {
      lead--;
    }
    boolean determined = is(first - 1, DETERMINER);
    int next = end;
    while (next < end + REACH && is(next, COPULA | DEGREE | NEGATOR) && !opinion[next]) {
      next++;
    }
    boolean subject =
        (is(end, COPULA) || (is(end, DEGREE | NEGATOR) && is(end + 1, COPULA)))
            && (lead < from || is(lead, DETERMINER | BOUNDARY | LINK | CLAUSE | CONTRAST));
    boolean judged = lead < first - 1 || (next < to && opinion[next]);
    if (end - first > MAX_WORDS || !(determined || subject || judged)) {
      return;
    }
    int row = row(key(ids, first, end));
    note(row, Use.REVIEWS, counts.set(row + WIDTH - 1, reviews) != reviews);
    note(row, Use.DETERMINED, determined);
    note(row, Use.THING, determined && thingMarks.get(ids[first - 1]));
    note(row, Use.SUBJECT, subject);
    note(row, Use.JUDGED, judged);
  }

  private boolean is(int token, int roles) {
    return token >= from && token < to && grammar.is(ids[token], roles);
  }

  private void note(int row, Use use, boolean holds) {
    counts.elements()[row + use.ordinal()] += holds ? 1 : 0;
  }

  /** A single word's key is its id. */
  private static long key(int[] words, int first, int end) {
    long key = 0;
    for (int i = first; i < end; i++) {
      key = key << ID_BITS | words[i];
    }
    return key;
  }

  private int row(long key) {
    if (key >> ID_BITS == 0) {
      return WIDTH * (int) key;
    }
    int row = places.get(key);
    if (row == 0) {
      row = counts.size();
      places.put(key, row);
      for (int i = 0; i < WIDTH; i++) {
        counts.add(0);
      }
    }
    return row;
  }

  private void add(Uses other) {
    for (long key : other.keys()) {
      int row = row(key);
      for (Use use : Use.values()) {
        counts.elements()[row + use.ordinal()] += other.count(key, use);
      }
    }
  }

  /** Returns the keys of all content words, and of the runs that were seen. */
  long[] keys() {
    long[] runs = places.keySet().toLongArray();
    Arrays.sort(runs);
    return LongStream.concat(content.stream().asLongStream(), Arrays.stream(runs)).toArray();
  }

  /** Returns the ids of a key's words. */
  static int[] words(long key) {
    int[] words = new int[1 + (Long.SIZE - 1 - Long.numberOfLeadingZeros(key)) / ID_BITS];
    for (int i = 0; i < words.length; i++) {
      words[words.length - 1 - i] = (int) (key >> (ID_BITS * i)) & ((1 << ID_BITS) - 1);
    }
    return words;
  }

  int count(long key, Use use) {
    int row =
        key >> ID_BITS != 0 ? places.get(key) : content.get((int) key) ? WIDTH * (int) key : 0;
    return row == 0 ? 0 : counts.getInt(row + use.ordinal());
  }
}
