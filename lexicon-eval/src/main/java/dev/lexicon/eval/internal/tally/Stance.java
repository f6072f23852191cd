package dev.lexicon.eval.internal.tally;

import dev.lexicon.core.Label;
import dev.lexicon.core.Match;
import dev.lexicon.core.Sentiment;
import dev.lexicon.core.aspect.Mention;
import dev.lexicon.core.entry.Entry;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What one review says of one aspect. It may both complain and praise. */
public record Stance(String aspect, int mentions, List<Remark> complaints, List<Remark> praise) {
  /**
   * A mention that takes a side.
   *
   * @param lead the opinion that weighs most on that side
   * @param opinion its name, with "not" before a negated one
   */
  public record Remark(Mention mention, Match lead, String opinion) {
    /** Returns the term, or "" if the opinion only implies the aspect or is loose. */
    public String term() {
      return lead.start() == mention.start() && lead.term().equals(mention.term())
          ? ""
          : mention.term();
    }
  }

  /**
   * Returns whether it holds the complaints that count for no aspect, such as "The hinge cracked"
   * where "hinge" is no term. Its aspect is "".
   */
  public boolean isLoose() {
    return aspect.isEmpty();
  }

  /**
   * Sorts a review's mentions by aspect, and adds the complaints that they leave loose among {@code
   * opinions}.
   */
  public static List<Stance> of(String text, List<Mention> mentions, List<Match> opinions) {
    Map<String, List<Mention>> byAspect = new LinkedHashMap<>();
    IntSet taken = new IntOpenHashSet();
    for (Mention mention : mentions) {
      byAspect.computeIfAbsent(mention.aspect(), aspect -> new ArrayList<>()).add(mention);
      for (Match opinion : mention.opinions()) {
        if (mention.sentiment().label() == Label.NEGATIVE || opinion.contribution() > 0) {
          taken.add(opinion.start());
        }
      }
    }
    for (Match opinion : opinions) {
      if (opinion.contribution() < 0 && !taken.contains(opinion.start())) {
        byAspect.computeIfAbsent("", aspect -> new ArrayList<>()).add(alone(opinion));
      }
    }
    List<Stance> stances = new ArrayList<>();
    byAspect.forEach(
        (aspect, own) ->
            stances.add(
                new Stance(
                    aspect,
                    own.size(),
                    remarks(text, own, Label.NEGATIVE),
                    remarks(text, own, Label.POSITIVE))));
    return stances;
  }

  private static Mention alone(Match opinion) {
    Sentiment sentiment =
        new Sentiment(StrictMath.tanh(opinion.contribution() / 2), Label.NEGATIVE, 1);
    return new Mention(
        "", opinion.term(), opinion.start(), opinion.end(), sentiment, List.of(opinion));
  }

  private static List<Remark> remarks(String text, List<Mention> mentions, Label side) {
    Comparator<Match> weight =
        Comparator.comparingDouble(
            match -> side == Label.POSITIVE ? match.contribution() : -match.contribution());
    List<Remark> remarks = new ArrayList<>();
    for (Mention mention : mentions) {
      if (mention.sentiment().label() == side) {
        Match lead = Collections.max(mention.opinions(), weight);
        remarks.add(new Remark(mention, lead, name(text, lead)));
      }
    }
    return remarks;
  }

  private static String name(String text, Match opinion) {
    String term = opinion.term().replace(Entry.NEGATED, "");
    String written = text.substring(opinion.start(), opinion.end()).toLowerCase(Locale.ROOT);
    // The term "too" says little without the word that it matched with.
    return (opinion.negated() ? "not " : "") + (written.startsWith(term + " ") ? written : term);
  }
}
