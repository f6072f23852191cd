package dev.lexicon.core.rows;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.CorpusBuilder;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.internal.reviews.Original;
import dev.lexicon.core.internal.reviews.WholeRecords;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The fields of an export that seem to hold its dates, and the products or places reviewed.
 *
 * @param date a field whose name says that it is the review's date
 * @param group a field whose name is no person's, and whose values repeat
 */
public record UsualFields(Optional<String> date, Optional<String> group) {
  /** No fields. */
  public static final UsualFields NONE = new UsualFields(Optional.empty(), Optional.empty());

  private static final String DATES =
      "reviewdate reviewsdate date datetime createdat created createdon createddate submittedat"
          + " submitted postedat posted publishedat published unixreviewtime reviewtime timestamp"
          + " time at datum fecha data 日期";
  private static final String GROUPS =
      "product productname producttitle model item itemname app appname hotel hotelname restaurant"
          + " restaurantname airline store storename branch productid productproductid asin sku"
          + " businessid variation brand produkt producto produit prodotto produto 产品";
  private static final int REVIEWS_A_GROUP = 5;

  /**
   * Looks at a file's or folder's first records.
   *
   * @throws IllegalArgumentException for a stream, which cannot be read twice
   */
  public static UsualFields of(CorpusBuilder input) throws IOException {
    try (WholeRecords records = Internals.wholeRecords(input)) {
      if (records.isStream()) {
        throw new IllegalArgumentException("expected a file or a folder, not a stream");
      }
      List<Map<String, String>> sample =
          new Batch(records.source()).records().map(Original::fields).toList();
      return new UsualFields(
          named(DATES, sample)
              .filter(
                  name ->
                      values(name, sample)
                          .anyMatch(value -> value.chars().anyMatch(Character::isDigit)))
              .findFirst(),
          named(GROUPS, sample).filter(name -> repeats(values(name, sample).toList())).findFirst());
    }
  }

  private static Stream<String> named(String usual, List<Map<String, String>> sample) {
    List<String> names = sample.stream().flatMap(row -> row.keySet().stream()).distinct().toList();
    return Stream.of(usual.split(" "))
        .flatMap(key -> names.stream().filter(name -> Cells.key(name).equals(key)));
  }

  private static Stream<String> values(String name, List<Map<String, String>> sample) {
    return sample.stream().map(row -> row.getOrDefault(name, "")).filter(value -> !value.isBlank());
  }

  private static boolean repeats(List<String> values) {
    return !values.isEmpty() && REVIEWS_A_GROUP * Set.copyOf(values).size() <= values.size();
  }

  /**
   * Reads a corpus with these dates only if they cost it no review.
   *
   * @param input makes the builder anew for each attempt
   * @param whyNot is told why the dates were left unread, if they were
   */
  public Corpus read(Supplier<CorpusBuilder> input, Consumer<String> whyNot) throws IOException {
    if (date.isEmpty()) {
      return input.get().read();
    }
    Corpus dated;
    try {
      dated = input.get().dateField(date.get()).read();
    } catch (FileFormatException e) {
      Corpus undated = input.get().read(); // Throws again if the fault was not the dates'.
      whyNot.accept(String.valueOf(e.getMessage()));
      return undated;
    }
    if (dated.summary().skipped() == 0) {
      return dated;
    }
    dated.close();
    Corpus undated = input.get().read();
    if (undated.size() > dated.size()) {
      whyNot.accept((undated.size() - dated.size()) + " of them cannot be read");
      return undated;
    }
    undated.close();
    return input.get().dateField(date.get()).read();
  }
}
