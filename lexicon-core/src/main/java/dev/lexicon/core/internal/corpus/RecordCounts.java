package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.corpus.CorpusSummary;
import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.internal.reviews.Rating;
import dev.lexicon.core.internal.reviews.RatingScale;
import dev.lexicon.core.internal.reviews.RawReview;
import dev.lexicon.core.internal.reviews.ReadNotes;
import dev.lexicon.core.internal.reviews.ScaleEvidence;
import dev.lexicon.core.internal.reviews.ShardScales;
import dev.lexicon.core.io.FileFormatException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Counts a read's records for its summary. */
final class RecordCounts {
  private static final int SKIPPED_KEPT = 10;

  final DateColumn dates = new DateColumn();

  private final ScaleEvidence evidence = new ScaleEvidence();
  private final ShardScales shards = new ShardScales();

  // Numbers are counted by value, since what they mean is not known until the end.
  private final Map<Double, long[]> numbers = new HashMap<>();
  private final long[] bySign = new long[3];
  private final List<String> firstSkipped = new ArrayList<>();
  private final Map<String, String> fieldsByKey = new LinkedHashMap<>();
  private List<String> lastNames = List.of();
  private long reviews;
  private long unrated;
  private long duplicates;
  private long empty;
  private long skipped;

  void add(RawReview review, String shard, boolean duplicate) throws FileFormatException {
    reviews++;
    if (review.date() != null) {
      dates.add(review.date());
    }
    addNames(review.fields().names());
    Rating rating = review.rating();
    evidence.add(rating);
    shards.add(rating, shard);
    if (duplicate) {
      duplicates++;
    } else if (rating.isNumber()) {
      numbers.computeIfAbsent(rating.value(), value -> new long[1])[0]++;
    } else if (rating.isLabel()) {
      bySign[(int) rating.value() + 1]++;
    } else {
      unrated++;
    }
  }

  private void addNames(List<String> names) {
    if (!names.equals(lastNames)) {
      lastNames = names;
      for (String name : names) {
        String key = Cells.key(name);
        fieldsByKey.putIfAbsent(key.isEmpty() ? name : key, name);
      }
    }
  }

  /** Returns the names of the reviews' fields, each as it was first spelt. */
  List<String> fields() {
    return List.copyOf(fieldsByKey.values());
  }

  /** Counts the records of a batch that gave no review. */
  void addLeftOut(RecordBatch batch) {
    empty += batch.empty;
    for (FileFormatException broken : batch.broken) {
      if (skipped++ < SKIPPED_KEPT) {
        firstSkipped.add(String.valueOf(broken.getMessage()));
      }
    }
  }

  /** Counts the records that an earlier read of the same reviews left out. */
  void addLeftOut(CorpusSummary earlier) {
    empty += earlier.empty();
    skipped += earlier.skipped();
    firstSkipped.addAll(earlier.firstSkipped());
  }

  long reviews() {
    return reviews;
  }

  int distinctRatings() {
    return numbers.size();
  }

  /** Tells the scale from the ratings; {@code usual} is the file format's own, if it has one. */
  RatingScale scale(@Nullable RatingScale usual, RatingScale.@Nullable Cuts cuts) {
    RatingScale mixed = shards.mixed();
    return mixed != null ? mixed : evidence.scale(usual, cuts);
  }

  CorpusSummary summary(
      RatingScale scale, ReadNotes notes, Locale language, Map<Locale, Long> languages) {
    long[] signs = bySign.clone();
    long unclear = 0;
    for (Map.Entry<Double, long[]> number : numbers.entrySet()) {
      if (scale.isClear()) {
        signs[scale.sign(number.getKey()) + 1] += number.getValue()[0];
      } else {
        unclear += number.getValue()[0];
      }
    }
    return new CorpusSummary(
        signs[2],
        signs[0],
        signs[1],
        unclear,
        unrated,
        duplicates,
        empty,
        skipped,
        firstSkipped,
        evidence.any() && scale.isClear() ? Optional.of(scale.toString()) : Optional.empty(),
        Optional.ofNullable(scale.doubt()),
        notes.textFields(),
        notes.ratingFields(),
        language,
        languages,
        notes.leftOut(),
        notes.runOn(),
        notes.firstRunOn(),
        reviews - dates.count(),
        dates.first(),
        dates.last());
  }
}
