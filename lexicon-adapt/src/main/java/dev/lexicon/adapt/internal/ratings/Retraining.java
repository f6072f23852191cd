package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.prior.InheritedRules;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.tools.LexiconFilter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Keeps reviews from counting twice. If the same method learned the prior from the reviews at hand,
 * learning starts again from where that prior started, with its corrections, rules and formula. So
 * the same reviews give the same rows, and a file that has grown gives what a fresh fit would.
 */
public final class Retraining {
  private static final String SKETCH = "review-hashes";
  private static final String ORIGIN = "origin";
  private static final String BUILT_IN = "built-in";
  private static final String NOTHING = "nothing";

  private static final String LIST = "a word list";
  private static final String LEARNED = "another lexicon";

  private Retraining() {}

  /** Returns what a learner makes of the reviews, from the right prior for them. */
  public static Lexicon learn(
      String method,
      Blocks<ReviewBlock> reviews,
      TextRules rules,
      Settings settings,
      BiFunction<Settings, Purpose, Lexicon> learner) {
    Lexicon given = settings.priorFor(rules);
    InheritedRules.of(given, rules); // Refuses rules that disagree before any time is spent.
    Lexicon edited = settings.corrections().isEmpty() ? given : given.with(settings.corrections());
    return fromRightPrior(method, reviews, rules, settings, learner).withEditsOf(edited);
  }

  /** Returns whether any of the reviews that a lexicon's provenance samples are among these. */
  public static boolean wasAdaptedOn(Lexicon lexicon, Blocks<ReviewBlock> reviews) {
    Map<String, String> made = lexicon.provenance();
    // What was induced from a learned lexicon may hold what that had learned from their ratings.
    return (Trainer.METHOD.equals(made.get("method")) || LEARNED.equals(made.get(ORIGIN)))
        && ReviewSketch.of(reviews, made.getOrDefault(SKETCH, "")).shareOfEarlier() > 0;
  }

  /**
   * Returns what a learner started from: the prior that it was given, or where that had started.
   */
  public static Lexicon startOf(Lexicon learned, Lexicon given) {
    return switch (learned.provenance().getOrDefault(ORIGIN, "")) {
      case BUILT_IN -> Learning.prior(null, learned.rules());
      case NOTHING -> Lexicon.empty();
      default -> given;
    };
  }

  private static Lexicon fromRightPrior(
      String method,
      Blocks<ReviewBlock> reviews,
      TextRules rules,
      Settings settings,
      BiFunction<Settings, Purpose, Lexicon> learner) {
    Lexicon given = settings.priorFor(rules);
    boolean sameMethod = method.equals(given.provenance().get("method"));
    String earlier = sameMethod ? given.provenance().getOrDefault(SKETCH, "") : "";
    ReviewSketch sketch = ReviewSketch.of(reviews, earlier);
    String origin = given.provenance().getOrDefault(ORIGIN, "");
    boolean atHand = origin.equals(BUILT_IN) || origin.equals(NOTHING);
    if (sketch.shareOfEarlier() < 0.5) {
      boolean builtIn = given.equals(Learning.prior(null, rules));
      // Cues that came from unknown reviews may have come from the held-out ones.
      boolean unseen =
          builtIn
              || (earlier.isEmpty()
                  ? given.cues().isEmpty()
                  : sketch.shareOfEarlier() == 0 && atHand);
      Purpose purpose = unseen ? Purpose.JUDGED : Purpose.DOMAIN;
      String start =
          given.size() == 0
              ? NOTHING
              : builtIn ? BUILT_IN : given.cues().isEmpty() ? LIST : LEARNED;
      return marked(learner.apply(settings, purpose).toBuilder(), sketch, start);
    }
    Corrections corrections = given.corrections().and(settings.corrections());
    if (!atHand && sketch.toString().equals(earlier) && wasMadeWith(given, settings)) {
      return withNothingNew(given, corrections, settings);
    }
    Lexicon start =
        switch (origin) {
          case BUILT_IN -> Learning.prior(null, rules);
          case NOTHING -> Lexicon.empty();
          case LIST -> LexiconFilter.keep(given, Entry::isOpinion);
          default -> standIn(given, Learning.prior(null, rules));
        };
    Lexicon fresh =
        learner.apply(
            settings.startingFrom(start, corrections, given),
            atHand ? Purpose.JUDGED : Purpose.DOMAIN);
    Lexicon.Builder result =
        fresh.toBuilder().formula(fresh.formula().withNeutralBand(given.formula().neutralBand()));
    keepOpinions(given, fresh, settings, result);
    return marked(result, sketch, origin);
  }

  /** The built-in rows have not seen the reviews; a learned start adds the opinions that differ. */
  private static Lexicon standIn(Lexicon given, Lexicon builtIn) {
    Lexicon.Builder start = builtIn.toBuilder().rules(given.rules());
    for (Entry opinion : given.opinions()) {
      if (builtIn
          .entry(opinion.term())
          .filter(own -> own.isOpinion() && own.polarity() * opinion.polarity() > 0)
          .isEmpty()) {
        start.put(opinion);
      }
    }
    return start.build();
  }

  private static boolean wasMadeWith(Lexicon lexicon, Settings settings) {
    Map<String, String> made = lexicon.provenance();
    return settings.termFilter() == null
        && lexicon.cues().size() <= settings.maxCues()
        && List.of(settings.maxEntries() + "", settings.minReviews() + "", settings.seed() + "")
            .equals(Stream.of("max-entries", "min-reviews", "seed").map(made::get).toList());
  }

  /** The same reviews and settings have nothing to add: the rarest cues make room for new pins. */
  private static Lexicon withNothingNew(Lexicon given, Corrections corrections, Settings settings) {
    Lexicon.Builder result = Lexicon.builder().rules(given.rules()).formula(given.formula());
    given.provenance().forEach(result::provenance);
    List<Entry> neededFirst = new ArrayList<>(given.entries());
    neededFirst.sort(
        Comparator.comparing(Entry::kind).thenComparingLong(entry -> -entry.support()));
    return Assembly.corrected(result, neededFirst, corrections, settings);
  }

  /** An opinion that was found before stays one, in the place of its cue or where there is room. */
  private static void keepOpinions(
      Lexicon given, Lexicon fresh, Settings settings, Lexicon.Builder result) {
    int room = settings.maxEntries() - fresh.size();
    Corrections decided = fresh.corrections();
    for (Entry opinion : given.opinions()) {
      Entry now = fresh.entry(opinion.term()).orElse(null);
      if (!opinion.pinned()
          && settings.admits(opinion.term())
          && (now == null
              ? !decided.removed().contains(opinion.term()) && room-- > 0
              : !now.isOpinion())) {
        result.put(opinion);
      }
    }
  }

  private static Lexicon marked(Lexicon.Builder lexicon, ReviewSketch sketch, String origin) {
    return lexicon.provenance(SKETCH, sketch.toString()).provenance(ORIGIN, origin).build();
  }
}
