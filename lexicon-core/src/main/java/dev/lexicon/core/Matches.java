package dev.lexicon.core;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.term.Opinions;
import dev.lexicon.core.internal.term.TermFinder;
import dev.lexicon.core.internal.term.Weights;
import dev.lexicon.core.internal.text.Tokens;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Shares a score out among the places where its terms were found. */
final class Matches {
  private final Lexicon lexicon;
  private final TermFinder found;
  private final Tokens tokens;
  private final Weights.Contributions contributions;
  private final List<Match> matches = new ArrayList<>();

  // By feature: its whole contribution, and the sum of the shares that its matches claim.
  private final Int2DoubleOpenHashMap wholes;
  private final Int2DoubleOpenHashMap claims;

  private Matches(Lexicon lexicon, TermFinder found, Weights.Total total, Tokens tokens) {
    this.lexicon = lexicon;
    this.found = found;
    this.tokens = tokens;
    contributions = lexicon.compiled().weights().contributions(found, total);
    wholes = new Int2DoubleOpenHashMap(found.cueCount() + found.opinions().distinctCount());
    claims = new Int2DoubleOpenHashMap(found.cueCount() + found.opinions().distinctCount());
  }

  /** Returns the matches among all the tokens, which the finder has just been given, in order. */
  static List<Match> of(Lexicon lexicon, TermFinder found, Weights.Total total, Tokens tokens) {
    return new Matches(lexicon, found, total, tokens).list();
  }

  private List<Match> list() {
    Opinions opinions = found.opinions();
    for (int i = 0; i < opinions.distinctCount(); i++) {
      int match = opinions.distinct(i);
      wholes.put(opinions.feature(match), contributions.opinions()[match]);
    }
    for (int match = 0; match < opinions.size(); match++) {
      claims.addTo(opinions.feature(match), claim(match));
    }
    for (int i = 0; i < found.cueCount(); i++) {
      wholes.put(found.cues()[i], contributions.cues()[i]);
    }
    for (int match = 0; match < opinions.size(); match++) {
      add(
          opinions.feature(match),
          opinions.firstToken(match),
          opinions.lastToken(match),
          claim(match));
    }
    IntArrayList places = new IntArrayList(3 * found.cueCount());
    found.visitCues(
        tokens.ids(),
        0,
        tokens.size(),
        (cue, first, last) -> {
          claims.addTo(cue, 1);
          places.add(cue);
          places.add(first);
          places.add(last);
        });
    for (int i = 0; i < places.size(); i += 3) {
      add(places.getInt(i), places.getInt(i + 1), places.getInt(i + 2), 1);
    }
    matches.sort(Comparator.comparingInt(Match::start));
    return matches;
  }

  /** A match that a rule turned against its term's strongest one did not count. */
  private double claim(int match) {
    Opinions opinions = found.opinions();
    double own = contributions.opinions()[match];
    return own * wholes.get(opinions.feature(match)) < 0 ? 0 : Math.abs(opinions.multiplier(match));
  }

  private void add(int feature, int firstToken, int lastToken, double claim) {
    Entry entry = lexicon.entries().get(lexicon.compiled().weights().entryOf(feature));
    matches.add(
        new Match(
            entry.term(),
            entry.kind(),
            tokens.start(firstToken),
            tokens.end(lastToken),
            claim == 0 ? 0 : wholes.get(feature) * claim / claims.get(feature),
            feature % 2 == 1 || entry.negated()));
  }
}
