package dev.lexicon.spark.internal.reviews;

import static org.apache.spark.sql.functions.substring;
import static org.apache.spark.sql.functions.trim;

import dev.lexicon.adapt.internal.ratings.Adapter;
import dev.lexicon.adapt.internal.ratings.ReviewBlock;
import dev.lexicon.adapt.internal.ratings.Settings;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.corpus.CorpusEncoder;
import dev.lexicon.core.internal.language.LanguageMix;
import dev.lexicon.core.internal.reviews.RatingScale;
import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.internal.text.Tokenizer;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.job.Progress;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.spark.internal.cluster.BroadcastValue;
import dev.lexicon.spark.internal.cluster.RddBlocks;
import dev.lexicon.spark.internal.stage.SchemaLookup;
import java.util.List;
import org.apache.spark.SparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;

/**
 * Encodes a DataFrame's reviews on the executors, and hands them to the single-machine trainer.
 *
 * @param textColumn names the column of text
 * @param ratingColumn names the column of ratings or labels
 * @param scale the stated scale; null to tell it from the ratings
 * @param rules the stated rules; null for those of the language that the text is in
 * @param settings the trainer's
 */
public record ClusterAdaptation(
    String textColumn,
    String ratingColumn,
    @Nullable RatingScale scale,
    @Nullable TextRules rules,
    Settings settings) {

  /** Bounds the driver's memory. A word rarer than all of these is far too rare to be a term. */
  private static final int MAX_WORDS = 1_000_000;

  // One partition for each core, unless that would make them smaller or larger than this.
  private static final long MIN_TOKENS_PER_PARTITION = 1 << 20;
  private static final long MAX_TOKENS_PER_PARTITION = 32 << 20;

  /** As much of each text as the language is told from. */
  private static final int OPENING_CHARACTERS = 2_000;

  /** Returns the lexicon. Nothing stays cached afterwards. */
  public Lexicon adapt(Dataset<?> dataset) {
    // As text, ratings of every type go through the parser that files go through.
    Dataset<Row> rows =
        dataset
            .select(
                SchemaLookup.text(dataset.schema(), textColumn).as("text"),
                SchemaLookup.rating(dataset.schema(), ratingColumn).cast(DataTypes.StringType))
            .where("text IS NOT NULL");
    report(0);
    TextRules first = rules != null ? rules : TextRules.of(LanguageMix.mainOf(openings(rows)));
    return adapt(rows, first, new LanguageMix(first, rules != null));
  }

  private Lexicon adapt(Dataset<Row> rows, TextRules chosen, LanguageMix none) {
    SparkContext context = rows.sparkSession().sparkContext();
    try (RddBlocks<TokenizedRows> batches = tokenise(rows, Tokenizers.of(chosen), scale, none)) {
      LanguageMix languages = batches.fold(new TokenizedRows.Languages(none));
      LanguageMix revised = languages.revised();
      if (revised != null) {
        batches.rdd().unpersist(false);
        return adapt(rows, revised.rules(chosen), revised);
      }
      String objection = languages.objection();
      if (objection != null) {
        throw new IllegalStateException(objection + " Fit once for each, with setLanguage.");
      }
      RatingCheck ratings = batches.fold(new RatingCheck.Total());
      RatingScale told = ratings.scale(ratingColumn, scale);
      int partitions = partitions(ratings.ratedTokens(), context.defaultParallelism());
      Vocabulary vocabulary =
          CommonWords.of(batches.rdd(), Tokenizers.of(chosen), partitions, MAX_WORDS);
      try (BroadcastValue<Vocabulary> shared = new BroadcastValue<>(context, vocabulary);
          RddBlocks<ReviewBlock> reviews =
              new RddBlocks<>(
                  DistinctReviews.of(batches.rdd(), shared, told, partitions)
                      .map(ReviewBlock::of))) {
        reviews.rdd().count();
        batches.rdd().unpersist(false);
        report(1);
        return Adapter.adapt(reviews, vocabulary, chosen, settings);
      }
    }
  }

  private static List<String> openings(Dataset<Row> rows) {
    return rows
        .where(trim(rows.col("text")).notEqual(""))
        .select(substring(rows.col("text"), 1, OPENING_CHARACTERS))
        .takeAsList(CorpusEncoder.SAMPLE_TEXTS)
        .stream()
        .map(row -> row.getString(0))
        .toList();
  }

  private static RddBlocks<TokenizedRows> tokenise(
      Dataset<Row> rows, Tokenizer tokenizer, @Nullable RatingScale stated, LanguageMix none) {
    return new RddBlocks<>(
        rows.javaRDD()
            .mapPartitionsWithIndex(
                (partition, some) -> TokenizedRows.of(partition, some, tokenizer, stated, none),
                false));
  }

  static int partitions(long tokens, int cores) {
    long worthwhile = Math.min(cores, 1 + tokens / MIN_TOKENS_PER_PARTITION);
    return (int) Math.max(worthwhile, 1 + tokens / MAX_TOKENS_PER_PARTITION);
  }

  private void report(int done) {
    settings.listener().onProgress(new Progress("reading", done, 1));
  }
}
