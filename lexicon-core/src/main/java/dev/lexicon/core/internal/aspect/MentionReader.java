package dev.lexicon.core.internal.aspect;

import dev.lexicon.core.Label;
import dev.lexicon.core.Match;
import dev.lexicon.core.Sentiment;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.text.Sentences;
import dev.lexicon.core.internal.text.Tokens;
import dev.lexicon.core.internal.text.Vocabulary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads a text, sentence by sentence, for what it says of each target. For one thread. */
public final class MentionReader {
  /** Hears of each mention: a sentence's terms in order, and then its implied aspects. */
  public interface Listener {
    /** Called with offsets into the text. */
    void mention(
        String aspect, String term, int start, int end, Sentiment sentiment, List<Match> opinions);
  }

  /** One opinion beside its target counts as it does in a text that holds nothing else. */
  private static final double FACTOR = Formula.lengthFactor(1);

  /** So many opinions on each side of a target can count, which keeps the time linear. */
  private static final int MAX_OPINIONS = 8;

  private static final double DENIED = -0.5;

  private final Targets compiled;
  private final Tokens tokens = new Tokens();
  private final Spans terms = new Spans();
  private final Spans withTarget = new Spans();
  private final SentenceOpinions opinions;
  private final Attribution attribution;
  private final List<Match> matches = new ArrayList<>();

  /** For each opinion, whether a term of the aspect that it implies has counted it. */
  private boolean[] counted = new boolean[16];

  /** Prepares the buffers. */
  public MentionReader(Targets compiled) {
    this.compiled = compiled;
    opinions = new SentenceOpinions(compiled, tokens);
    attribution = new Attribution(compiled.grammar);
  }

  /** Finds every mention. */
  public void mentions(String text, Listener listener) {
    compiled.read(text, tokens);
    for (int from = 0, to; from < tokens.size(); from = to) {
      to = sentenceEnd(text, from);
      compiled.terms.find(tokens.ids(), from, to, terms);
      if (terms.size() > 0 || mayImply(from, to)) {
        read(from, to, terms);
        for (int term = 0; term < terms.size(); term++) {
          String aspect = compiled.aspect(terms.what(term));
          // The verb of "won't charge" is what the complaint is about.
          boolean verb =
              compiled.grammar.isVerb(tokens.ids(), from, to, terms.first(term), terms.last(term))
                  && opinions.spans.at(terms.first(term)) < 0;
          if (!aspect.isEmpty() && !verb) {
            Sentiment sentiment = judge(terms, term, aspect);
            listener.mention(
                aspect,
                compiled.term(terms.what(term)),
                tokens.start(terms.first(term)),
                tokens.end(terms.last(term)),
                sentiment,
                matches);
          }
        }
        implied(listener);
      }
    }
  }

  /** Scores the tokens that lie in a span of the text, even in part. */
  public Sentiment target(String text, int start, int end) {
    compiled.read(text, tokens);
    int first = 0;
    while (first < tokens.size()
        && (tokens.end(first) <= start || Vocabulary.endsClause(tokens.ids()[first]))) {
      first++;
    }
    int last = first - 1;
    while (last + 1 < tokens.size() && tokens.start(last + 1) < end) {
      last++;
    }
    if (last < first || start == end) {
      return new Sentiment(0, Label.NO_EVIDENCE, 0);
    }
    int from = 0;
    int to = 0;
    while (to <= last) {
      from = to <= first ? to : from;
      to = sentenceEnd(text, to);
    }
    compiled.terms.find(tokens.ids(), from, to, terms);
    int target = terms.copyWith(first, last, withTarget);
    read(from, to, withTarget);
    return judge(withTarget, target, "");
  }

  /** A sentence that begins with a pronoun goes on about the things of the one before. */
  private int sentenceEnd(String text, int from) {
    int end = Sentences.end(text, tokens, from);
    int[] ids = tokens.ids();
    return end + 1 < tokens.size() && compiled.grammar.refersBack(ids[end], ids[end + 1])
        ? Sentences.end(text, tokens, end)
        : end;
  }

  private boolean mayImply(int from, int to) {
    for (int i = from; i < to; i++) {
      if (compiled.beginsImplied(tokens.ids()[i])) {
        return true;
      }
    }
    return false;
  }

  private void read(int from, int to, Spans targets) {
    opinions.find(from, to, terms);
    int count = opinions.spans.size();
    counted = counted.length < count ? new boolean[2 * count] : counted;
    Arrays.fill(counted, 0, count, false);
    if (count > 0 && targets.size() > 0) {
      attribution.measure(tokens.ids(), from, to, targets, opinions.spans);
    }
  }

  /** Scores a target, and leaves its opinions in {@link #matches}. */
  private Sentiment judge(Spans targets, int target, String aspect) {
    matches.clear();
    int next = opinions.spans.before(targets.first(target)) + 1;
    int first = Math.max(0, next - MAX_OPINIONS);
    int end = Math.min(opinions.spans.size(), next + MAX_OPINIONS);
    boolean hasOwn = false;
    for (int opinion = first; opinion < end; opinion++) {
      hasOwn |= attribution.isOwn(opinion, target);
    }
    if (!hasOwn
        && next > 0
        && compiled.grammar.isDenied(tokens.ids(), targets.last(target) + 1, tokens.size())) {
      // "The food was great, but the service was not."
      count(next - 1, opinions.isNegated(next - 1) ? 1 : DENIED, aspect);
      return sentiment();
    }
    double heaviest = 0;
    for (int opinion = first; opinion < end; opinion++) {
      double weight = attribution.weight(opinion, target, hasOwn);
      heaviest = Math.max(heaviest, weight);
      count(opinion, weight, aspect);
    }
    int borrowed = heaviest < Attribution.BORROWED ? attribution.toBorrow(first, end, target) : -1;
    if (borrowed >= 0) {
      matches.clear();
      count(borrowed, Attribution.BORROWED, aspect);
    }
    return sentiment();
  }

  private void count(int opinion, double weight, String aspect) {
    if (weight != 0) {
      matches.add(opinions.match(opinion, FACTOR * weight * opinions.weight(opinion)));
      counted[opinion] |= aspect.equals(opinions.implied(opinion));
    }
  }

  private void implied(Listener listener) {
    for (int opinion = 0; opinion < opinions.spans.size(); opinion++) {
      String aspect = opinions.implied(opinion);
      if (!aspect.isEmpty() && !counted[opinion]) {
        Match match = opinions.match(opinion, FACTOR * opinions.weight(opinion));
        matches.clear();
        matches.add(match);
        listener.mention(aspect, match.term(), match.start(), match.end(), sentiment(), matches);
      }
    }
  }

  private Sentiment sentiment() {
    double sum = 0;
    for (int i = 0; i < matches.size(); i++) {
      sum += matches.get(i).contribution();
    }
    double value = StrictMath.tanh(sum / 2);
    return new Sentiment(
        value,
        Math.abs(value) <= compiled.formula.neutralBand()
            ? Label.NEUTRAL
            : value > 0 ? Label.POSITIVE : Label.NEGATIVE,
        opinions.coverage());
  }
}
