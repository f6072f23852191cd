package dev.lexicon.adapt.internal.induction;

import dev.lexicon.adapt.internal.induction.VectorPolarity.Word;
import dev.lexicon.adapt.internal.ratings.Settings;
import dev.lexicon.adapt.internal.seeds.Seeds;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.term.TermPolicy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Makes a fitted lexicon read true. A fit tells which reviews a word turns up in, so "worried"
 * comes out positive ("I was worried, but..."); vectors tell what it means. Words that are turned
 * or added here get small values, and so barely move a score.
 */
final class WordSigns {
  /** What the fit's opinion of a word counts beside the vectors' 1, each in its typical size. */
  private static final double FIT_SAY = 0.3;

  /** The polarity of a turned or added word, for each typical size by which it leans. */
  private static final double POLARITY_PER_LEAN = 0.05;

  /** How far a seed leans, whatever the vectors say. */
  private static final double SEED_LEAN = 4;

  // What a word needs to be added.
  private static final double MIN_LEAN = 0.3;
  private static final int MIN_REVIEWS = 10;

  private final Lexicon fitted;
  private final Settings settings;
  private final Lexicon.Builder result;
  private final TermPolicy policy;
  private final Set<String> decided;
  private int room;

  private WordSigns(Lexicon fitted, Settings settings) {
    this.fitted = fitted;
    this.settings = settings;
    result = fitted.toBuilder();
    policy = new TermPolicy(fitted.rules());
    decided = new HashSet<>(fitted.corrections().removed());
    fitted.corrections().pins().forEach(pin -> decided.add(pin.term()));
    room = settings.maxEntries() - fitted.size();
  }

  /** Returns the lexicon with its words put right, and clear ones added while there is room. */
  static Lexicon mend(Lexicon fitted, Seeds seeds, VectorPolarity vectors, Settings settings) {
    WordSigns signs = new WordSigns(fitted, settings);
    seeds.positive().forEach(seed -> signs.lean(fitted.rules().normalize(seed), SEED_LEAN));
    seeds.negative().forEach(seed -> signs.lean(fitted.rules().normalize(seed), -SEED_LEAN));
    signs.follow(vectors);
    return signs.result.build();
  }

  private void follow(VectorPolarity vectors) {
    Lexicon prior = settings.priorFor(fitted.rules());
    double typicalPolarity = vectors.typicalSize(Word::polarity);
    double typicalWeight = vectors.typicalSize(this::weight);
    List<Word> words = new ArrayList<>(vectors.words());
    words.sort(
        Comparator.comparingDouble(word -> -Math.abs(word.polarity()) * Math.sqrt(word.reviews())));
    for (Word word : words) {
      double weight = weight(word);
      double lean = word.polarity() == 0 ? 0 : word.polarity() / typicalPolarity;
      double believed = prior.polarity(word.term()).orElse(0);
      if (weight == 0) {
        if (Math.abs(lean) >= MIN_LEAN
            && lean * believed >= 0
            && word.reviews() >= Math.max(MIN_REVIEWS, settings.minReviews())) {
          lean(word.term(), lean);
        }
      } else if (weight * believed <= 0) {
        lean(word.term(), lean + FIT_SAY * weight / typicalWeight);
      }
    }
  }

  private double weight(Word word) {
    return fitted.formula().weight(fitted.polarity(word.term()).orElse(0));
  }

  /** Gives a word the sign of {@code lean}, unless it has that sign or was decided before. */
  private void lean(String term, double lean) {
    if (lean == 0 || !decided.add(term) || !TermPolicy.allowsWord(policy.traits(term))) {
      return;
    }
    double size = Math.max(0.001, Math.min(SEED_LEAN, Math.abs(lean)) * POLARITY_PER_LEAN);
    double polarity = Math.copySign(Math.rint(size * 1000) / 1000, lean);
    Predicate<String> filter = settings.termFilter();
    Optional<Entry> entry = fitted.entry(term);
    if (entry.isEmpty() && room > 0 && (filter == null || filter.test(term))) {
      result.put(term, polarity);
      room--;
    } else if (entry.isPresent() && entry.get().polarity() * lean <= 0) {
      result.put(entry.get().withPolarity(polarity));
    }
  }
}
