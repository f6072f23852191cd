package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.term.TermTable;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import java.util.ArrayList;
import java.util.List;

/**
 * Candidates as the features of a fit, in pairs: a cue's plain form and its negated one, or an
 * opinion and a place that the finder keeps for it negated by rule.
 */
final class TermSet {
  private final List<Candidate> forms = new ArrayList<>();

  /** Adds a cue, and returns its plain form, which the negated one follows. Neither is listed. */
  int addCue(int[] words) {
    return add(new Candidate(words, false), new Candidate(words, true));
  }

  void addOpinion(Candidate opinion) {
    add(opinion, new Candidate(opinion.words, true));
  }

  /** Puts an opinion in the place of a cue, after all other features. */
  void promote(int feature, Entry meaning, Formula formula) {
    Candidate cue = get(feature);
    cue.listed = false;
    Candidate opinion = new Candidate(cue.words, cue.negated);
    opinion.believe(meaning, formula);
    opinion.countedAs = feature;
    addOpinion(opinion);
  }

  private int add(Candidate first, Candidate second) {
    forms.add(first);
    forms.add(second);
    return forms.size() - 2;
  }

  /** Drops the terms that have no listed form, which numbers the features anew. */
  void dropUnlisted() {
    List<Candidate> all = List.copyOf(forms);
    forms.clear();
    for (int feature = 0; feature < all.size(); feature += 2) {
      if (all.get(feature).listed || all.get(feature + 1).listed) {
        add(all.get(feature), all.get(feature + 1));
      }
    }
  }

  int features() {
    return forms.size();
  }

  Candidate get(int feature) {
    return forms.get(feature);
  }

  /** Returns whether a feature is the negated form of the cue before it. */
  boolean followsPlainForm(int feature) {
    return feature % 2 == 1 && !get(feature - 1).isOpinion();
  }

  double[] weights() {
    double[] weights = new double[features()];
    for (int feature = 0; feature < weights.length; feature++) {
      weights[feature] = get(feature).weight;
    }
    return weights;
  }

  void setWeights(double[] weights) {
    for (int feature = 0; feature < weights.length; feature++) {
      get(feature).weight = weights[feature];
    }
  }

  /** Returns the table by which these terms are found as the scorer would find them. */
  TermTable table(TextRules rules, Formula formula, Vocabulary vocabulary) {
    TermTable table = new TermTable(rules, formula, vocabulary, features() / 2);
    for (int feature = 0; feature < features(); feature++) {
      Candidate form = get(feature);
      if (!form.isOpinion()
          && (form.listed || (followsPlainForm(feature) && get(feature - 1).listed))) {
        table.putCue(form.words, form.negated, feature);
      }
    }
    for (int feature = 0; feature < features(); feature += 2) {
      Candidate form = get(feature);
      if (form.isOpinion()) {
        table.putOpinion(form.words, form.negated, feature, form.believed());
      }
    }
    return table;
  }
}
