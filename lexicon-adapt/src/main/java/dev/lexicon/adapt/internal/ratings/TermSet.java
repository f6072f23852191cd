package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.fit.FeatureRows;
import dev.lexicon.core.internal.term.Clauses;
import dev.lexicon.core.internal.term.TermFinder;
import dev.lexicon.core.internal.term.TermTable;
import dev.lexicon.core.internal.text.Vocabulary;
import java.util.ArrayList;
import java.util.List;

/** Terms as the features of a fit: first every plain form, then every negated one in that order. */
final class TermSet {
  private final Term[] terms;

  // Copied out of the terms, since every fit reads them all.
  private final double[] believed;
  private final boolean[] pinned;
  private final boolean[] plainWords;

  TermSet(List<Term> terms) {
    this.terms = terms.toArray(new Term[0]);
    believed = new double[features()];
    pinned = new boolean[features()];
    plainWords = new boolean[features()];
    Formula formula = Formula.fitted();
    for (int feature = 0; feature < believed.length; feature++) {
      Term.Form form = form(feature);
      believed[feature] = form.prior == null ? Double.NaN : formula.weight(form.prior.polarity());
      pinned[feature] = form.pinned();
      plainWords[feature] = !isNegated(feature) && term(feature).words.length == 1;
    }
  }

  /** Returns the set in which only the marked features have an entry. This set is spent. */
  TermSet retaining(boolean[] kept) {
    List<Term> left = new ArrayList<>();
    for (int feature = 0; feature < kept.length; feature++) {
      if (!kept[feature]) {
        Term.Form form = form(feature);
        form.listed = false;
        form.learnable = false;
        form.prior = null;
      }
      if (!isNegated(feature) && (kept[feature] || kept[terms.length + feature])) {
        left.add(terms[feature]);
      }
    }
    return new TermSet(left);
  }

  /** Returns the prior's weight, discounted unless it is a pin; NaN if the prior has none. */
  double believed(int feature, double trust) {
    return pinned[feature] ? believed[feature] : trust * believed[feature];
  }

  boolean isPlainWord(int feature) {
    return plainWords[feature];
  }

  String key(int feature, Vocabulary vocabulary) {
    return term(feature).key(isNegated(feature), vocabulary);
  }

  int features() {
    return 2 * terms.length;
  }

  boolean isNegated(int feature) {
    return feature >= terms.length;
  }

  int plainFeature(int feature) {
    return isNegated(feature) ? feature - terms.length : feature;
  }

  Term term(int feature) {
    return terms[plainFeature(feature)];
  }

  Term.Form form(int feature) {
    return term(feature).form(isNegated(feature));
  }

  double[] weights() {
    double[] weights = new double[features()];
    for (int feature = 0; feature < weights.length; feature++) {
      weights[feature] = form(feature).weight;
    }
    return weights;
  }

  void setWeights(double[] weights) {
    for (int feature = 0; feature < weights.length; feature++) {
      form(feature).weight = weights[feature];
    }
  }

  /**
   * Returns what turns the sampled reviews, and if asked the reserve, into rows, by the matching
   * that the scorer does.
   */
  Blocks.Mapper<ReviewBlock> featuriser(
      Clauses clauses, int vocabularySize, Sample sample, boolean keepsReserve) {
    TermTable table = new TermTable(vocabularySize, terms.length);
    for (int i = 0; i < terms.length; i++) {
      int node = table.node(terms[i].words);
      if (terms[i].plain.listed) {
        table.put(node, false, i);
      }
      if (terms[i].plain.listed || terms[i].negated.listed) {
        table.put(node, true, terms.length + i);
      }
    }
    for (int feature = 0; feature < pinned.length; feature++) {
      boolean byRule = isNegated(feature) && !form(feature).listed;
      if (pinned[byRule ? plainFeature(feature) : feature] && term(feature).words.length > 1) {
        table.makeExclusive(feature);
      }
    }
    return new Featuriser(clauses, table, features(), sample, keepsReserve);
  }

  private record Featuriser(
      Clauses clauses, TermTable table, int features, Sample sample, boolean keepsReserve)
      implements Blocks.Mapper<ReviewBlock> {
    @Override
    public FeatureRows rows(ReviewBlock block) {
      TermFinder finder = new TermFinder(clauses, table, features, false);
      FeatureRows.Builder rows = new FeatureRows.Builder(block.tokens.length);
      for (int review = 0; review < block.ends.length; review++) {
        boolean sampled = sample.includes(block, review);
        if (sampled || (keepsReserve && block.labels[review] != 0)) {
          finder.find(block.tokens, block.start(review), block.ends[review]);
          rows.add(
              block.labels[review] > 0,
              sampled ? sample.group(block, review) : FeatureRows.RESERVE,
              Formula.lengthFactor(finder.distinctCount()),
              finder.distinct(),
              finder.fullCount(),
              finder.distinctCount());
        }
      }
      return rows.build();
    }
  }
}
