package dev.lexicon.adapt.internal.learner;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.corpus.CorpusSummary;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.internal.term.Weights;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import org.jspecify.annotations.Nullable;

/** What every learner does before and after it learns. */
public final class Learning {
  /** The default for the distinct reviews behind a term; it keeps one person's details out. */
  public static final int MIN_REVIEWS = 3;

  private Learning() {}

  /** Returns the prior that was set, or else the built-in lexicon of the language, or else none. */
  public static Lexicon prior(@Nullable Lexicon set, TextRules rules) {
    if (set != null) {
      return set;
    }
    return Lexicons.languages().contains(rules.language())
        ? Lexicons.of(rules.language())
        : Lexicon.empty();
  }

  /** Compiles a lexicon to score a corpus's encoded reviews. */
  public static Weights weights(Lexicon lexicon, Vocabulary vocabulary) {
    return new Weights(
        lexicon.entries(),
        lexicon.corrections().removed(),
        lexicon.rules(),
        lexicon.formula(),
        vocabulary,
        false);
  }

  /** Checks that a corpus's ratings can be learned from, and logs the reviews that cannot. */
  public static void requireRatings(Corpus corpus, Job job) {
    corpus.requireLabels();
    corpus.requireOneLanguage();
    CorpusSummary summary = corpus.summary();
    requireBothClasses(summary.positive(), summary.negative());
    job.log(
        "Left out {} middle-rated, {} unrated and {} duplicated reviews",
        summary.middle(),
        summary.unrated(),
        summary.duplicates());
  }

  /** Throws {@link IllegalStateException} if a class has no review. */
  public static void requireBothClasses(long positive, long negative) {
    if (positive == 0 || negative == 0) {
      throw new IllegalStateException(
          "learning from ratings needs both positive and negative reviews, but there are "
              + Provenance.rated(positive, negative)
              + " ones. Add reviews of the missing class, check ratingScale and"
              + " ratingField, or use Induction, which needs no ratings");
    }
  }

  /** Logs a result's size and settings, and returns it. */
  public static Lexicon logged(Lexicon lexicon, Job job) {
    job.log("Learned {} entries: {}", lexicon.size(), lexicon.provenance());
    return lexicon;
  }
}
