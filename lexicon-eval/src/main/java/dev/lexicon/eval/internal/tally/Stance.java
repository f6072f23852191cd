package dev.lexicon.eval.internal.tally;

import dev.lexicon.core.Label;
import dev.lexicon.core.Match;
import dev.lexicon.core.aspect.Mention;
import dev.lexicon.core.entry.Entry;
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
    /** Returns the term, or "" if the opinion only implies the aspect. */
    public String term() {
      return lead.start() == mention.start() && lead.term().equals(mention.term())
          ? ""
          : mention.term();
    }
  }

  /** Sorts a review's mentions by aspect. */
  public static List<Stance> of(String text, List<Mention> mentions) {
    Map<String, List<Mention>> byAspect = new LinkedHashMap<>();
    for (Mention mention : mentions) {
      byAspect.computeIfAbsent(mention.aspect(), aspect -> new ArrayList<>()).add(mention);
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
