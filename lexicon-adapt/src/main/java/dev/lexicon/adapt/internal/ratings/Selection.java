package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.fit.FeatureCounts;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Keeps the entries that move scores most: a weight counts by the root of how often it is met. */
final class Selection {
  private static final Formula FORMULA = Formula.fitted();

  /**
   * A reader expects to find a common word even where it weighs little. Its bonus reaches 1 in a
   * lexicon of this size; a shorter one has less room to spare.
   */
  private static final double ENTRIES_FOR_FULL_BONUS = 20_000;

  /** What one review behind a prior's entry counts, against one in this corpus. */
  private static final double PRIOR_REVIEW = 0.04;

  private final TermSet terms;
  private final int limit;
  private final List<Entry> unseen;

  // Importance as float bits above a feature, or above features() plus an index into unseen.
  private final LongArrayList ranked = new LongArrayList();

  /** The prior's entries that are kept although the corpus lacks their words. */
  final List<Entry> carriedOver = new ArrayList<>();

  Selection(
      TermSet terms, FeatureCounts counts, Regulariser regulariser, List<Entry> unseen, int limit) {
    this.limit = limit;
    double wordBonus = Math.min(1, limit / ENTRIES_FOR_FULL_BONUS);
    this.terms = terms;
    this.unseen = unseen;
    double half = (counts.rows(true) + counts.rows(false)) / 2.0;
    double perPositive = half / Math.max(1, counts.rows(true));
    double perNegative = half / Math.max(1, counts.rows(false));
    for (int feature = 0; feature < terms.features(); feature++) {
      Term.Form form = terms.form(feature);
      if (form.prior != null || regulariser.isFree(feature)) {
        double byRule =
            terms.isNegated(feature) ? FORMULA.negation() * terms.term(feature).plain.weight : 0;
        double size = Math.abs(form.weight - byRule) + (terms.isPlainWord(feature) ? wordBonus : 0);
        double met =
            perPositive * counts.rowsWith(feature, true)
                + perNegative * counts.rowsWith(feature, false);
        rank(
            feature,
            form.pinned(),
            size,
            met + (form.prior == null ? 0 : priorReviews(form.prior)));
      }
    }
    for (int i = 0; i < unseen.size(); i++) {
      Entry entry = unseen.get(i);
      double size = Math.abs(FORMULA.weight(entry.polarity()));
      rank(terms.features() + i, entry.pinned(), size, priorReviews(entry));
    }
  }

  private double priorReviews(Entry entry) {
    return 1 + PRIOR_REVIEW * entry.support();
  }

  private void rank(int index, boolean pinned, double size, double met) {
    float importance = pinned ? Float.MAX_VALUE : (float) (size * Math.sqrt(met));
    ranked.add((long) Float.floatToIntBits(importance) << 32 | index);
  }

  /** Returns the terms that are left once the entries past the limit are dropped. */
  TermSet keep(TextRules rules, Vocabulary vocabulary) {
    long[] order = ranked.toLongArray();
    Arrays.sort(order);
    boolean[] kept = new boolean[terms.features()];
    int room = limit;
    for (int i = order.length - 1; i >= 0 && room > 0; i--) {
      int index = (int) order[i];
      if (index >= kept.length) {
        carriedOver.add(unseen.get(index - kept.length));
        room--;
      } else if (readsBack(terms.key(index, vocabulary), rules)) {
        kept[index] = true;
        room--;
      }
    }
    return terms.retaining(kept);
  }

  /** Two numbers, for one, may be a phrase in a text and a phone number as a key. */
  private static boolean readsBack(String key, TextRules rules) {
    return Terms.normalise(key, rules).equals(key);
  }
}
