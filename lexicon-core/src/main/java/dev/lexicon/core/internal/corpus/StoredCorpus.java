package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.corpus.CorpusSummary;
import dev.lexicon.core.internal.language.LanguageMix;
import dev.lexicon.core.internal.language.LanguageShares;
import dev.lexicon.core.internal.reviews.FieldNames;
import dev.lexicon.core.internal.reviews.RatingScale;
import dev.lexicon.core.internal.reviews.RawReview;
import dev.lexicon.core.internal.reviews.ReadNotes;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.job.JobSettings;
import dev.lexicon.core.text.TextRules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** Everything that a corpus, or a view of one, holds. Thread-safe. */
public final class StoredCorpus implements EncodedCorpus {
  /** What a corpus has in common with its views. */
  record Shared(
      TextRules rules,
      RatingScale scale,
      CorpusSummary summary,
      ReadNotes notes,
      LanguageMix languages,
      List<String> fields,
      List<String> keptFields,
      boolean monthsFirst,
      TextStore texts,
      CorpusStorage storage,
      JobSettings jobSettings) {}

  final Shared shared;

  /** How many original tokens each id stands for, if phrases were joined; otherwise empty. */
  final int[] widths;

  final boolean isView;

  private final Vocabulary vocabulary;
  private final WordCounts counts;
  private final BlockStore blocks;
  private final long tokenCount;
  private final AtomicBoolean closed = new AtomicBoolean();

  /** Takes over one use of the storage. */
  StoredCorpus(
      Shared shared,
      Vocabulary vocabulary,
      int[] widths,
      WordCounts counts,
      BlockStore blocks,
      boolean isView) {
    this.isView = isView;
    this.widths = widths;
    this.shared = shared;
    this.vocabulary = vocabulary;
    this.counts = counts;
    this.blocks = blocks;
    tokenCount = counts.words();
  }

  @Override
  public Vocabulary vocabulary() {
    return vocabulary;
  }

  @Override
  public long count(int id) {
    return counts.count(id);
  }

  @Override
  public int reviewsWith(int id) {
    return counts.reviewsWith(id);
  }

  @Override
  public int blockCount() {
    requireOpen();
    return blocks.size();
  }

  @Override
  public Block block(int index) {
    requireOpen();
    return blocks.get(index);
  }

  @Override
  public long tokenCount() {
    return tokenCount;
  }

  @Override
  public Path temporaryFolder() {
    return shared.storage().folder;
  }

  @Override
  public SpillStore newStore() {
    return shared.storage().newStore();
  }

  int width(int id) {
    return id < widths.length ? widths[id] : 1;
  }

  public TextRules rules() {
    return shared.rules();
  }

  public RatingScale scale() {
    return shared.scale();
  }

  public CorpusSummary summary() {
    return shared.summary();
  }

  public List<String> keptFields() {
    return shared.keptFields();
  }

  /** Returns a block's reviews with their original text. */
  public List<RawReview> reviews(int index) {
    Block block = block(index);
    List<RawReview> reviews = new ArrayList<>(block.size());
    for (RawReview review : shared.texts().ofBlock(index, shared.monthsFirst())) {
      reviews.add(review.rated(block.rating(reviews.size())));
    }
    return reviews;
  }

  /** Throws unless there are labels, or ratings on a clear scale. */
  public void requireLabels() {
    scale().requireClear();
    if (summary().used() + summary().middle() > 0) {
      return;
    }
    String advice =
        shared.fields().isEmpty()
            ? ""
            : " Its fields are "
                + FieldNames.list(shared.fields())
                + "; if one holds ratings, name it with Corpus.from(...).ratingField(...).";
    throw new IllegalStateException(
        summary().reviews() == 0
            ? "The corpus holds no reviews."
            : "The corpus has no ratings or labels." + advice + " Induction needs none.");
  }

  /** Throws if a job would pass over much of the corpus for being in other languages. */
  public void requireOneLanguage() {
    String objection = shared.languages().objection();
    if (objection != null) {
      throw new IllegalStateException(
          objection
              + " Set language(...) to use the reviews of one and pass over the rest,"
              + " or learn a lexicon for each with learnEach(...).");
    }
  }

  /** Returns whether the foreign reviews are more than strays, even if the language was set. */
  public boolean isMixed() {
    long own = summary().languages().getOrDefault(rules().language(), 0L);
    return LanguageMix.areMany(summary().reviews() - own, summary().reviews());
  }

  @Override
  public void requireUnmixed() {
    if (isMixed()) {
      throw new IllegalStateException(
          "The reviews are "
              + LanguageShares.describe(summary().language(), summary().languages())
              + ", but a lexicon has one language. Take the reviews of one with Corpus.in(...).");
    }
  }

  // Also when all is in memory, so that a use after close does not first fail on a large corpus.
  private void requireOpen() {
    if (closed.get()) {
      throw new IllegalStateException("The corpus is closed");
    }
  }

  /** Ends this corpus's use of the storage. */
  public void close() {
    if (!closed.getAndSet(true)) {
      shared.storage().release();
    }
  }
}
