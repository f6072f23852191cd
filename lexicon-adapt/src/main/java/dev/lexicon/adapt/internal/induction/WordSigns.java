package dev.lexicon.adapt.internal.induction;

import dev.lexicon.adapt.internal.induction.VectorPolarity.PolarWord;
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

/**
 * Makes opinions of the seeds, and gives the words among the cues their likely signs. A fit tells
 * which reviews a word turns up in; vectors tell what it means. Cues that are turned or added here
 * get small weights, and so barely move a score.
 */
final class WordSigns {
  /** For a turned or added cue. On development data 0.05, or a size by its lean, does as well. */
  private static final double CUE_POLARITY = 0.02;

  /** Seeds are chosen for being plain and strong. */
  private static final double SEED_POLARITY = 0.7;

  /** In typical polarities. On development data, over four in ten fainter leans are wrong. */
  private static final double MIN_LEAN = 0.3;

  private final Lexicon fitted;
  private final Settings settings;
  private final Lexicon.Builder result;
  private final TermPolicy policy;
  private final Set<String> decided;
  private int room;

  private WordSigns(Lexicon fitted, Settings settings, TermPolicy policy) {
    this.fitted = fitted;
    this.settings = settings;
    result = fitted.toBuilder();
    this.policy = policy;
    decided = new HashSet<>(fitted.corrections().removed());
    fitted.corrections().pins().forEach(pin -> decided.add(pin.term()));
    room = settings.maxEntries() - fitted.size();
  }

  /** Returns the lexicon with its words put right, and clear ones added while there is room. */
  static Lexicon mend(
      Lexicon fitted, Seeds seeds, VectorPolarity vectors, Settings settings, TermPolicy policy) {
    WordSigns signs = new WordSigns(fitted, settings, policy);
    seeds.positive().forEach(seed -> signs.seed(fitted.rules().normalize(seed), SEED_POLARITY));
    seeds.negative().forEach(seed -> signs.seed(fitted.rules().normalize(seed), -SEED_POLARITY));
    fitted.opinions().forEach(opinion -> signs.decided.add(opinion.term()));
    signs.room = Math.min(signs.room, settings.maxCues() - fitted.cues().size());
    signs.follow(vectors);
    return signs.result.build();
  }

  private void seed(String term, double polarity) {
    Entry entry = fitted.entry(term).orElse(null);
    if (decided.add(term)
        && TermPolicy.allowsWord(policy.traits(term))
        && (entry == null
            ? settings.admits(term) && room-- > 0
            : !entry.isOpinion() || entry.polarity() * polarity <= 0)) {
      Entry opinion = Entry.of(term, polarity);
      result.put(
          entry == null
              ? opinion
              : opinion.withSupport(entry.positiveReviews(), entry.negativeReviews()));
    }
  }

  private void follow(VectorPolarity vectors) {
    Lexicon prior = settings.priorFor(fitted.rules());
    double faintest = MIN_LEAN * vectors.typicalSize();
    List<PolarWord> words = new ArrayList<>(vectors.words());
    words.sort(
        Comparator.comparingDouble(word -> -Math.abs(word.polarity()) * Math.sqrt(word.reviews())));
    for (PolarWord word : words) {
      String term = word.term();
      if (Math.abs(word.polarity()) > faintest
          && word.polarity() * prior.polarity(term).orElse(0) >= 0
          && word.reviews() >= settings.minReviews()
          && !decided.contains(term)
          && TermPolicy.allowsWord(policy.traits(term))) {
        giveSign(term, Math.copySign(CUE_POLARITY, word.polarity()));
      }
    }
  }

  private void giveSign(String term, double polarity) {
    Optional<Entry> entry = fitted.entry(term);
    if (entry.isEmpty() && room > 0 && settings.admits(term)) {
      result.put(Entry.cue(term, polarity, 0));
      room--;
    } else if (entry.isPresent() && entry.get().polarity() * polarity <= 0) {
      result.put(entry.get().withPolarity(polarity));
    }
  }
}
