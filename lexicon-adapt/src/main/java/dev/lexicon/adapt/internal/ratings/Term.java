package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.text.Vocabulary;
import org.jspecify.annotations.Nullable;

/** A word or phrase under consideration, in its plain and its negated form. */
final class Term {
  /** One of the two forms. */
  static final class Form {
    /** What the prior says, with its polarity in the formula of the lexicon being made. */
    @Nullable Entry prior;

    /** Whether it may have an entry. A negated form without one follows the plain form by rule. */
    boolean listed;

    /** Whether the data may set its weight. */
    boolean learnable;

    /** Its weight in the last fit. */
    double weight;

    void believe(Entry entry) {
      if (!pinned()) {
        prior = entry;
        listed = true;
      }
    }

    boolean pinned() {
      return prior != null && prior.pinned();
    }
  }

  final int[] words;
  final Form plain = new Form();
  final Form negated = new Form();

  Term(int[] words) {
    this.words = words;
  }

  Form form(boolean isNegated) {
    return isNegated ? negated : plain;
  }

  String key(boolean isNegated, Vocabulary vocabulary) {
    StringBuilder key = new StringBuilder(isNegated ? Entry.NEGATED : "");
    for (int i = 0; i < words.length; i++) {
      key.append(i > 0 ? " " : "").append(vocabulary.word(words[i]));
    }
    return key.toString();
  }
}
