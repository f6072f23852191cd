package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.fit.FeatureCounts;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.embeddings.internal.table.NearSpellings;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds a domain's own opinions among the cues, and turns those of the prior that it clearly uses
 * the other way. Ratings alone tell only where a word turns up, so each needs a second witness: a
 * reader's list, the company of words that it keeps, or its spelling. The thresholds were set by
 * reading the rows that they admit from training reviews.
 */
final class DomainOpinions {
  /** The log ratio by which the reviews must bear out a candidate's usual sign. */
  private static final double BORNE_OUT = 0.1;

  // What the reviews must show where nothing else gives the sign.
  private static final double CLEAR_RATIO = 0.7;
  private static final double THIN_RATIO = 0.3;
  private static final double CLEAR_ERRORS = 2.5;

  /** There are so many unlisted words that some would pass a lower bar by chance. */
  private static final double UNLISTED_ERRORS = 3;

  // What they must show to turn an opinion, which must also be common, and often end a clause:
  // "my only complaint is" turns up in good reviews, but gives no verdict.
  private static final double TURNING_RATIO = 1.3;
  private static final double TURNING_ERRORS = 3;
  private static final double TURNING_SHARE = 0.01;
  private static final double VERDICTS = 0.4;

  /**
   * Of the opinions whose ratio is this many standard errors from even, under a tenth go against
   * the prior in ordinary reviews. Where a third do, as in those of horror games, a clear ratio is
   * enough to turn one.
   */
  private static final double TELLING_ERRORS = 1.5;

  /** Fewer than this can be chance, in a small corpus. */
  private static final int MIN_AT_ODDS = 8;

  /** Faint praise, such as "okay", goes with bad reviews and is no complaint for that. */
  private static final double FAINT = 0.35;

  // How like an opinion a word must be: if it is on a reader's list, and if not.
  private static final double LIKELY = 0.3;
  private static final double SURE = 0.85;

  /** A misspelling is at least this many times rarer than its word. */
  private static final int RARER = 4;

  private final TermSet terms;
  private final FeatureCounts counts;
  private final LogRatios ratios;
  private final Occurrences occurrences;
  private final Vocabulary vocabulary;
  private final Judgements judgements;
  private final int minReviews;
  private final Map<String, Candidate> bySkeleton = new HashMap<>();

  DomainOpinions(
      TermSet terms,
      FeatureCounts counts,
      Occurrences occurrences,
      Vocabulary vocabulary,
      Judgements judgements,
      int minReviews) {
    this.terms = terms;
    this.counts = counts;
    this.occurrences = occurrences;
    this.vocabulary = vocabulary;
    this.judgements = judgements;
    this.minReviews = minReviews;
    ratios = new LogRatios(counts);
  }

  /** Changes the terms in place. New opinions are added after the features that were counted. */
  void find(Formula formula) {
    OpinionLikeness likeness = likeness();
    BitSet promoted = new BitSet();
    int counted = terms.features();
    boolean atOdds = priorIsAtOdds();
    for (int feature = 0; feature < counted; feature++) {
      Candidate form = terms.get(feature);
      if (!form.listed || counts.rowsWith(feature) < minReviews) {
        continue;
      }
      if (form.belief != null && form.belief.isOpinion()) {
        if (form.isPlainWord()
            && (atOdds ? against(feature) >= CLEAR_RATIO : isTurned(feature, form))) {
          form.believe(form.belief.withPolarity(-form.believed()), formula);
        }
      } else if (form.words.length == 1 || form.onTrial) {
        String key = form.key(vocabulary);
        double polarity = polarity(feature, key, likeness);
        if (polarity != 0) {
          terms.promote(feature, Entry.of(key, polarity), formula);
          promoted.set(form.words[0], form.isPlainWord() || promoted.get(form.words[0]));
        }
      }
    }
    for (int feature = 0; feature < counted; feature++) {
      Candidate cue = terms.get(feature);
      if (!cue.isOpinion()) {
        cue.listed &=
            cue.words.length <= 2
                && !cue.barredAsCue
                && !promoted.get(cue.words[0])
                && !promoted.get(cue.words[cue.words.length - 1]);
      }
    }
  }

  private OpinionLikeness likeness() {
    byte[] known = new byte[vocabulary.size()];
    double[] sizes = new double[known.length];
    for (int feature = 0; feature < terms.features(); feature += 2) {
      Candidate form = terms.get(feature);
      String word = vocabulary.word(form.words[0]);
      if (form.isPlainWord()
          && counts.rowsWith(feature) >= minReviews
          && Character.isLetter(word.charAt(0))) {
        double ratio = ratios.meant(feature);
        sizes[form.words[0]] = Math.abs(ratio);
        if (form.isOpinion()) {
          bySkeleton.merge(skeleton(word), form, this::commoner);
        }
        // With no list, words that the ratings have nothing to say about stand in for neutral ones.
        boolean neutral =
            judgements.hasNeutralWords() ? judgements.isNeutral(word) : ratios.errors(feature) < 1;
        boolean opinion = form.isOpinion() || (isBorneOut(word, ratio) && isClear(feature));
        known[form.words[0]] = (byte) (opinion ? 1 : neutral ? -1 : 0);
      }
    }
    return new OpinionLikeness(occurrences, vocabulary, known, sizes, minReviews);
  }

  private Candidate commoner(Candidate one, Candidate other) {
    long lead = occurrences.words[one.words[0]] - occurrences.words[other.words[0]];
    return lead > 0 || (lead == 0 && one.believed() >= other.believed()) ? one : other;
  }

  /** Returns what a cue means if it is an opinion, and otherwise 0. */
  private double polarity(int feature, String key, OpinionLikeness likeness) {
    Candidate cue = terms.get(feature);
    double ratio = ratios.meant(feature);
    if (judgements.candidates().contains(key)) {
      // A common word has other senses too, which thin its ratio and make it look less like an
      // opinion.
      boolean overwhelming = ratios.errors(feature) >= 2 * CLEAR_ERRORS;
      boolean admitted =
          judgements.takesEitherSign(key)
              ? isClear(feature) || (overwhelming && Math.abs(ratio) >= THIN_RATIO)
              : isBorneOut(key, ratio);
      return admitted && (overwhelming || !cue.isPlainWord() || likeness.of(cue.words[0]) >= LIKELY)
          ? Math.copySign(judgements.usual(key), ratio)
          : 0;
    }
    if (!cue.isPlainWord()
        || judgements.isNeutral(key)
        || !key.chars().allMatch(Character::isLetter)) {
      return 0;
    }
    double polarity = spelledAs(cue.words[0]);
    if (polarity == 0 || polarity * ratio < 0) {
      boolean clear = isClear(feature) && ratios.errors(feature) >= UNLISTED_ERRORS;
      polarity = clear ? Math.copySign(0.4, ratio) : 0;
    }
    return polarity != 0 && likeness.of(cue.words[0]) >= SURE ? polarity : 0;
  }

  private boolean isBorneOut(String key, double ratio) {
    return !judgements.takesEitherSign(key)
        && Math.signum(judgements.usual(key)) * ratio >= BORNE_OUT;
  }

  private boolean isClear(int feature) {
    return Math.abs(ratios.meant(feature)) >= CLEAR_RATIO && ratios.errors(feature) >= CLEAR_ERRORS;
  }

  private boolean priorIsAtOdds() {
    int telling = 0;
    int contradicted = 0;
    for (int feature = 0; feature < terms.features(); feature += 2) {
      if (terms.get(feature).isOpinion() && ratios.errors(feature) >= TELLING_ERRORS) {
        telling++;
        contradicted += against(feature) > 0 ? 1 : 0;
      }
    }
    return contradicted >= Math.max(MIN_AT_ODDS, telling / 3.0);
  }

  /** Returns how far an opinion's ratio lies on the other side of even. */
  private double against(int feature) {
    return -Math.signum(terms.get(feature).believed()) * ratios.meant(feature);
  }

  private boolean isTurned(int feature, Candidate opinion) {
    int word = opinion.words[0];
    return Math.abs(opinion.believed()) >= FAINT
        && against(feature) >= TURNING_RATIO
        && ratios.errors(feature) >= TURNING_ERRORS
        && counts.rowsWith(feature) >= TURNING_SHARE * (counts.rows(true) + counts.rows(false))
        && occurrences.clauseEnds[word] >= VERDICTS * occurrences.words[word];
  }

  /** Returns the polarity of a far commoner opinion that a word seems to misspell, or 0. */
  private double spelledAs(int word) {
    Candidate known = bySkeleton.get(skeleton(vocabulary.word(word)));
    return known != null
            && occurrences.words[known.words[0]] >= RARER * occurrences.words[word]
            && !NearSpellings.of(vocabulary.word(word), List.of(vocabulary.word(known.words[0])))
                .isEmpty()
        ? known.believed()
        : 0;
  }

  /** People get vowels and double letters wrong. A short word needs its vowels to be told apart. */
  private static String skeleton(String word) {
    StringBuilder single = new StringBuilder();
    StringBuilder consonants = new StringBuilder();
    for (int i = 0; i < word.length(); i++) {
      char letter = word.charAt(i);
      if (i == 0 || letter != word.charAt(i - 1)) {
        single.append(letter);
        consonants.append(i == 0 || "aeiou".indexOf(letter) < 0 ? String.valueOf(letter) : "");
      }
    }
    return (consonants.length() > 3 ? consonants : single).toString();
  }
}
