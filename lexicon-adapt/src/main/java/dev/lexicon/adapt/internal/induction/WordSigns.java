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

/**
 * Makes opinions of the seeds, and gives the words among the cues their likely signs. A fit tells
 * which reviews a word turns up in; vectors tell what it means. Cues that are turned or added here
 * get small weights, and so barely move a score.
 */
final class WordSigns {
  /** What the fit's opinion of a word counts beside the vectors' 1, each in its typical size. */
  private static final double FIT_SAY = 0.3;

  /** The polarity of a turned or added word, for each typical size by which it leans. */
  private static final double POLARITY_PER_LEAN = 0.05;

  /** No word leans further than this, so that it stays a small weight. */
  private static final double MAX_LEAN = 4;

  /** Seeds are chosen for being plain and strong. */
  private static final double SEED_POLARITY = 0.7;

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
    double size = Math.max(0.001, Math.min(MAX_LEAN, Math.abs(lean)) * POLARITY_PER_LEAN);
    double polarity = Math.copySign(Math.rint(size * 1000) / 1000, lean);
    Optional<Entry> entry = fitted.entry(term);
    if (entry.isEmpty() && room > 0 && settings.admits(term)) {
      result.put(Entry.cue(term, polarity, 0));
      room--;
    } else if (entry.isPresent() && entry.get().polarity() * lean <= 0) {
      result.put(entry.get().withPolarity(polarity));
    }
  }
}
