package dev.lexicon.core;

import dev.lexicon.core.corpus.CorpusSummary;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.corpus.CorpusViews;
import dev.lexicon.core.internal.corpus.StoredCorpus;
import dev.lexicon.core.internal.reviews.Rating;
import dev.lexicon.core.internal.reviews.ReviewFiles;
import dev.lexicon.core.text.TextRules;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reviews, read and tokenised once, for any number of learners. Immutable and thread-safe.
 *
 * <p>What does not fit a share of the heap goes to a temporary file, which {@link #close} frees, as
 * does the end of the JVM.
 */
public final class Corpus implements AutoCloseable {
  // Internals reads both by name.
  private final StoredCorpus stored;
  private final IntFunction<List<Review>> reviewsOfBlock;

  Corpus(StoredCorpus stored) {
    this.stored = stored;
    this.reviewsOfBlock = block -> stored.reviews(block).stream().map(Review::new).toList();
  }

  /** Reads a file or a folder, recognising its layout, fields, rating scale and language. */
  public static Corpus read(Path path) throws IOException {
    return from(path).read();
  }

  /** Reads a stream as {@link #read(Path)} reads a file, and leaves it open. */
  public static Corpus read(InputStream in) throws IOException {
    return from(in).read();
  }

  /** Starts to describe how to read a file, a folder of shards, or one with pos/ and neg/ in it. */
  public static CorpusBuilder from(Path path) {
    Objects.requireNonNull(path, "path");
    return new CorpusBuilder(options -> ReviewFiles.open(path, options), path.toString());
  }

  /** Starts to describe how to read a stream of bytes, which is left open. */
  public static CorpusBuilder from(InputStream in) {
    Objects.requireNonNull(in, "in");
    return new CorpusBuilder(options -> ReviewFiles.open(in, options), ReviewFiles.STREAM);
  }

  /**
   * Starts to describe how to read reviews in one pass, for example from a database cursor. The
   * stream is only used on the thread that calls {@code read()}, which also closes it.
   */
  public static CorpusBuilder from(Stream<Review> reviews) {
    Objects.requireNonNull(reviews, "reviews");
    return new CorpusBuilder(options -> new ReviewStream(reviews, options), null);
  }

  /**
   * Returns a corpus of reviews rated 1 to 5, labelled or unrated. If any rating lies outside that
   * range, the scale is told from the ratings, as it is for a file.
   */
  public static Corpus of(Collection<Review> reviews) {
    CorpusBuilder builder = from(reviews.stream());
    boolean stars = true;
    for (Review review : reviews) {
      double rating = review.rating().orElse(3);
      stars &= rating >= 1 && rating <= 5;
    }
    try {
      return (stars ? builder.ratingScale(1, 5) : builder).read();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the number of reviews that have text, unrated ones and duplicates included. */
  public long size() {
    return stored.summary().reviews();
  }

  /** Returns the number of words, numbers and emoji in all reviews. */
  public long tokenCount() {
    return stored.tokenCount();
  }

  /** Returns the rules by which the text was tokenised. */
  public TextRules rules() {
    return stored.rules();
  }

  /** Returns the fields, scale and language that were used, and counts what was left out. */
  public CorpusSummary summary() {
    return stored.summary();
  }

  /**
   * Returns the names of the fields that the reviews keep: those given to {@link
   * CorpusBuilder#keepFields}, or else those that the caller's own reviews came with.
   */
  public List<String> fields() {
    return stored.keptFields();
  }

  /** Returns every review with its original text, row, date and fields, in the order of reading. */
  public Stream<Review> reviews() {
    return IntStream.range(0, stored.blockCount()).mapToObj(reviewsOfBlock).flatMap(List::stream);
  }

  /**
   * Returns a review's label by this corpus's rating scale: {@code NEUTRAL} for its middle, and
   * nothing for an unrated review.
   *
   * @throws IllegalStateException if the scale could not be told from the data and was not set
   */
  public Optional<Label> label(Review review) {
    Rating rating = review.raw().rating();
    return rating.isPresent()
        ? Optional.of(Review.labelOf(stored.scale().sign(rating)))
        : Optional.empty();
  }

  /**
   * Checks that some reviews are rated or labelled, and that it is clear what the ratings mean.
   *
   * @throws IllegalStateException if not; the message says which option to set
   */
  public void requireLabels() {
    stored.requireLabels();
  }

  /**
   * Checks that under a fifth of the reviews are in other languages than the corpus's, unless that
   * was set. Learners pass over such reviews.
   *
   * @throws IllegalStateException if not; the message gives the shares, and what to do
   */
  public void requireOneLanguage() {
    stored.requireOneLanguage();
  }

  /**
   * Returns the languages to take apart with {@link #in}, the commonest first: this corpus's own,
   * and each other that a twentieth of the reviews, and at least three, are in. It is empty if the
   * others are only strays, so that the corpus can be used whole.
   */
  public List<Locale> languagesToSplit() {
    Map<Locale, Long> counts = summary().languages();
    Locale own = rules().language();
    List<Locale> parts = new ArrayList<>(counts.keySet());
    parts.removeIf(
        language ->
            !language.equals(own)
                && counts.getOrDefault(language, 0L) < Math.max(3, size() / 20.0));
    return parts.size() > 1 || stored.isMixed() ? List.copyOf(parts) : List.of();
  }

  /**
   * Returns the reviews in one of the {@linkplain CorpusSummary#languages languages}, tokenised by
   * its rules, as a corpus that is closed on its own. A review that is too short to show its
   * language counts as in this corpus's. For any language that cannot be recognised, such as
   * Polish, it holds the reviews of all such.
   *
   * @throws IllegalStateException if this is a view, whose filter would be lost
   */
  public Corpus in(Locale language) {
    return new Corpus(CorpusViews.inLanguage(stored, language));
  }

  /**
   * Returns a view in which learners see only adjectives, adverbs, main verbs, nouns and negators.
   * It is for English, and needs {@code org.apache.opennlp:opennlp-tools} and {@code
   * org.apache.opennlp:opennlp-models-pos-en:1.3.0}.
   *
   * <p>A view has the same reviews, ratings and rules, and is closed on its own.
   */
  public Corpus contentWords() {
    return new Corpus(CorpusViews.contentWords(stored));
  }

  /** Returns a view without the language's stop words, negators excepted. */
  public Corpus withoutStopWords() {
    return new Corpus(CorpusViews.withoutStopWords(stored));
  }

  /** Returns a view in which frequent pairs are one word each, such as "top_notch". */
  public Corpus withPhrases() {
    return withPhrases(10, 0.5);
  }

  /**
   * Returns a view in which pairs of words are joined; calling it on that view joins longer
   * phrases. Stop words and negators are never part of one.
   *
   * @param minCount how often a pair must occur outside duplicates; 10 by default
   * @param minAssociation the pair's least normalised pointwise mutual information, from 0 (no more
   *     than chance) to 1 (never apart); 0.5 by default
   */
  public Corpus withPhrases(int minCount, double minAssociation) {
    return new Corpus(
        CorpusViews.withPhrases(
            stored,
            Checks.atLeast("minCount", minCount, 1),
            Checks.between("minAssociation", minAssociation, 0, 1)));
  }

  /** Frees the temporary file, if any, once this corpus and all its views are closed. */
  @Override
  public void close() {
    stored.close();
  }

  @Override
  public String toString() {
    return "Corpus[" + summary() + "]";
  }
}
