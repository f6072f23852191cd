package dev.lexicon.core;

import dev.lexicon.core.corpus.CorpusFormat;
import dev.lexicon.core.corpus.CorpusSummary;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.internal.corpus.CorpusEncoder;
import dev.lexicon.core.internal.corpus.CorpusStorage;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.internal.reviews.DateParser;
import dev.lexicon.core.internal.reviews.KeptFields;
import dev.lexicon.core.internal.reviews.Rating;
import dev.lexicon.core.internal.reviews.RatingMap;
import dev.lexicon.core.internal.reviews.RatingScale;
import dev.lexicon.core.internal.reviews.ReadNotes;
import dev.lexicon.core.internal.reviews.ReadOptions;
import dev.lexicon.core.internal.reviews.ReviewSource;
import dev.lexicon.core.internal.reviews.WholeRecords;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.job.JobBuilder;
import dev.lexicon.core.text.TextRules;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How to read a {@link Corpus}; made by {@link Corpus#from}. Every option may be left unset. The
 * threads, executor and listener also serve the making of views.
 */
public final class CorpusBuilder extends JobBuilder<CorpusBuilder> {
  /** Where the reviews come from. */
  interface Origin {
    ReviewSource open(ReadOptions options) throws IOException;
  }

  @SuppressWarnings({"UnusedVariable", "UnnecessaryLambda"}) // Internals reads it by name.
  private final WholeRecords.Opener whole = this::openWhole;

  private final Origin origin;
  private final @Nullable String file;
  private @Nullable CorpusFormat format;
  private @Nullable Charset charset;
  private List<String> textFields = List.of();
  private @Nullable String ratingField;
  private List<String> fieldNames = List.of();
  private List<String> keptFields = List.of();
  private @Nullable String dateField;
  private @Nullable DateParser dateFormat;
  private boolean ignoreRatings;
  private @Nullable RatingScale scale;
  private RatingScale.@Nullable Cuts cuts;
  private Map<String, Label> ratingLabels = Map.of();
  private Map<String, Number> ratingNumbers = Map.of();
  private @Nullable TextRules rules;
  private boolean skipBrokenRecords;
  private boolean backslashEscapes;
  private @Nullable String sheet;
  private int maxRecordLength = TextInput.MAX_LINE_LENGTH;
  private long memoryBudget = HeapShare.corpusBudget();
  private @Nullable Path temporaryFolder;

  /** {@code file} is the name for errors; null for reviews that come from no file. */
  CorpusBuilder(Origin origin, @Nullable String file) {
    this.file = file;
    this.origin = origin;
  }

  /** Names the layout. By default it is recognised from the content. */
  public CorpusBuilder format(CorpusFormat format) {
    this.format = Objects.requireNonNull(format, "format");
    return this;
  }

  /**
   * Sets the charset of a file that has no byte-order mark. The default is UTF-8; in {@link
   * CorpusFormat#SNAP} and {@link CorpusFormat#MDSD} files, bytes that are not UTF-8 are then read
   * as Windows-1252.
   */
  public CorpusBuilder charset(Charset charset) {
    this.charset = Objects.requireNonNull(charset, "charset");
    return this;
  }

  /** Names the column or key that holds the text. Letter case and punctuation do not matter. */
  public CorpusBuilder textField(String name) {
    this.textFields = List.of(Checks.notBlank("textField", name));
    return this;
  }

  /**
   * Names several fields that together hold the text, such as a title and a body, or pros and cons.
   * Those that are not empty are joined in this order, with a blank line between them.
   */
  public CorpusBuilder textFields(String... names) {
    Checks.atLeast("the number of textFields", names.length, 1);
    this.textFields =
        Stream.of(names).map(name -> Checks.notBlank("textFields", name)).distinct().toList();
    return this;
  }

  /** Names the worksheet to read. By default it is the visible one that holds reviews. */
  public CorpusBuilder sheet(String name) {
    this.sheet = Checks.notBlank("sheet", name);
    return this;
  }

  /**
   * Reads a backslash in a table as an escape, as Spark's CSV and PostgreSQL's text format write
   * it: before a quote, a backslash, {@code n}, {@code r} or {@code t}.
   */
  public CorpusBuilder backslashEscapes() {
    this.backslashEscapes = true;
    return this;
  }

  /** Names the column or key that holds the rating, or a label such as "positive". */
  public CorpusBuilder ratingField(String name) {
    this.ratingField = Checks.notBlank("ratingField", name);
    return this;
  }

  /** Names the columns of a table that has no header row, such as {@code "text", "label"}. */
  public CorpusBuilder fieldNames(String... names) {
    Checks.atLeast("the number of fieldNames", names.length, 1);
    this.fieldNames = List.of(names);
    return this;
  }

  /**
   * Names the columns or keys that each review keeps as its {@link Review#fields}, such as a
   * product or an id. They are matched as {@link #textField} is. By default a file's reviews keep
   * none, and the caller's own reviews keep all.
   */
  public CorpusBuilder keepFields(String... names) {
    this.keptFields =
        Stream.of(names).map(name -> Checks.notBlank("keepFields", name)).distinct().toList();
    return this;
  }

  /**
   * Names the column or key that holds each review's {@link Review#date}, in numbers, with a
   * month's name, or as a timestamp. A time and a zone are dropped. Whether 03/04/2012 is in March
   * or April is told from the other dates; if they do not show it, the read asks for {@link
   * #dateFormat}.
   */
  public CorpusBuilder dateField(String name) {
    this.dateField = Checks.notBlank("dateField", name);
    return this;
  }

  /**
   * States the order of day, month and year in the {@link #dateField}, as in {@code "dd/MM/yyyy"}
   * or {@code "yyMMdd"}. Separators, leading zeros and times need not match, and dates that show
   * their own order, such as 2012-11-15, are read as usual.
   */
  public CorpusBuilder dateFormat(String format) {
    this.dateFormat = DateParser.of(format);
    return this;
  }

  /** Reads the text alone, whatever the rating field holds. */
  public CorpusBuilder ignoreRatings() {
    this.ignoreRatings = true;
    return this;
  }

  /**
   * Sets the worst and the best possible rating. The worst two fifths of the scale are negative and
   * the best two fifths positive; a rating outside it is a broken record. A scale may run
   * backwards: {@code ratingScale(1, 0)} where 1 marks a complaint, {@code ratingScale(6, 1)} for
   * German school marks. By default the scale is told from the data where that is safe.
   */
  public CorpusBuilder ratingScale(double worst, double best) {
    this.scale = RatingScale.of(worst, best);
    return this;
  }

  /**
   * Sets where negative ends and positive begins, in place of the scale's fifths: {@code
   * ratingCuts(6, 9)} for a Net Promoter Score. Ratings between the two are middle-rated. If the
   * first is the greater, the scale runs backwards. The cuts need no {@link #ratingScale}.
   */
  public CorpusBuilder ratingCuts(double lastNegative, double firstPositive) {
    this.cuts = new RatingScale.Cuts(lastNegative, firstPositive);
    return this;
  }

  /**
   * Says what values of the rating field mean, such as {@code Map.of("complaint", Label.NEGATIVE,
   * "praise", Label.POSITIVE)}. {@link Label#NO_EVIDENCE} stands for "not rated". Letter case does
   * not matter, "1" also matches 1.0, and other values are read as usual.
   */
  public CorpusBuilder ratingLabels(Map<String, Label> labels) {
    this.ratingLabels = Map.copyOf(labels);
    return this;
  }

  /**
   * Says what numbers some values of the rating field stand for, such as {@code Map.of("ONE", 1,
   * "FIVE", 5)}. Values are matched as by {@link #ratingLabels}.
   */
  public CorpusBuilder ratingNumbers(Map<String, ? extends Number> numbers) {
    for (Number number : numbers.values()) {
      if (!Double.isFinite(number.doubleValue())) {
        throw new IllegalArgumentException("ratingNumbers must be finite, not " + number);
      }
    }
    this.ratingNumbers = Map.copyOf(numbers);
    return this;
  }

  /**
   * Sets the language. By default it is that of most reviews. Either way, learners pass over the
   * reviews that are surely in another.
   */
  public CorpusBuilder language(Locale language) {
    return rules(TextRules.of(language));
  }

  /** Sets the language together with its word lists. */
  public CorpusBuilder rules(TextRules rules) {
    this.rules = Objects.requireNonNull(rules, "rules");
    return this;
  }

  /** Skips broken records, and counts them in the summary, instead of stopping at the first. */
  public CorpusBuilder skipBrokenRecords() {
    this.skipBrokenRecords = true;
    return this;
  }

  /** Sets the longest record, in characters. The default is 8,000,000. */
  public CorpusBuilder maxRecordLength(int characters) {
    this.maxRecordLength = (int) Checks.between("maxRecordLength", characters, 1, 250_000_000);
    return this;
  }

  /**
   * Sets how many bytes of tokens, text and fields stay on the heap; the rest goes to a temporary
   * file. The default is a quarter of the maximum heap, and less of one under 768 MB. Results do
   * not depend on it.
   */
  public CorpusBuilder memoryBudget(long bytes) {
    this.memoryBudget = Checks.atLeast("memoryBudget", bytes, 0);
    return this;
  }

  /** Sets the folder for the temporary file. The default is {@code java.io.tmpdir}. */
  public CorpusBuilder temporaryFolder(Path folder) {
    this.temporaryFolder = Objects.requireNonNull(folder, "folder");
    return this;
  }

  /**
   * Reads the reviews.
   *
   * @throws FileFormatException for bad content, with its file and line; for a file without
   *     reviews; and where two fields, arrays or sheets could hold the reviews
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public Corpus read() throws IOException {
    if (ignoreRatings) {
      refuseBesideIgnoreRatings("ratingField", ratingField != null);
      refuseBesideIgnoreRatings("ratingScale", scale != null);
      refuseBesideIgnoreRatings("ratingCuts", cuts != null);
      refuseBesideIgnoreRatings("ratingLabels", !ratingLabels.isEmpty());
      refuseBesideIgnoreRatings("ratingNumbers", !ratingNumbers.isEmpty());
    }
    if (dateFormat != null && dateField == null) {
      throw new IllegalStateException("dateFormat needs a dateField");
    }
    Checks.notInterrupted();
    ReadOptions options = options();
    CorpusStorage storage = new CorpusStorage(memoryBudget, temporaryFolder);
    try (Job job = Job.start(Corpus.class, jobSettings(), CorpusEncoder.maxThreads());
        ReviewSource source = origin.open(options)) {
      Corpus corpus = new Corpus(CorpusEncoder.encode(source, options, rules, storage, job));
      if (corpus.size() == 0 && file != null) {
        throw new FileFormatException(file, 0, whyEmpty(corpus.summary()));
      }
      String name = Objects.requireNonNullElse(file, "reviews in memory");
      if (corpus.size() > 0) {
        options.kept().requireFound(name, source.fields());
      }
      job.log("Read {}: {}", name, corpus.summary());
      return corpus;
    } catch (IOException | RuntimeException | Error e) {
      storage.release();
      Checks.notInterrupted(); // A channel reports an interrupt as an IOException.
      throw e;
    }
  }

  private ReadOptions options() {
    return new ReadOptions(
        format,
        charset,
        sheet,
        textFields,
        ratingField,
        fieldNames,
        new KeptFields(
            keptFields, dateField, Objects.requireNonNullElse(dateFormat, DateParser.ANY_ORDER)),
        ignoreRatings,
        ratingMap(),
        scale != null && cuts != null ? scale.cutAt(cuts) : scale,
        cuts,
        skipBrokenRecords,
        backslashEscapes,
        maxRecordLength,
        new ReadNotes(),
        /* copying= */ false);
  }

  private WholeRecords openWhole() throws IOException {
    if (file == null) {
      throw new IllegalArgumentException("expected a file, a folder or a stream of bytes");
    }
    ReadOptions options = options().forCopying();
    return new WholeRecords(origin.open(options), options, file, rules);
  }

  private static void refuseBesideIgnoreRatings(String setting, boolean set) {
    if (set) {
      throw new IllegalStateException("ignoreRatings cannot be set together with " + setting);
    }
  }

  private RatingMap ratingMap() {
    Map<String, Rating> meanings = new HashMap<>();
    ratingLabels.forEach((value, label) -> meanings.put(value, Review.ratingOf(label)));
    ratingNumbers.forEach(
        (value, number) -> {
          if (meanings.put(value, Rating.number(number.doubleValue())) != null) {
            throw new IllegalStateException(
                "ratingLabels and ratingNumbers both hold \"" + value + '"');
          }
        });
    return new RatingMap(meanings);
  }

  private static String whyEmpty(CorpusSummary summary) {
    if (summary.skipped() > 0) {
      return "no reviews are left after skipping "
          + summary.skipped()
          + " broken records, the first at "
          + summary.firstSkipped().get(0);
    }
    return summary.empty() > 0
        ? "no reviews, only " + summary.empty() + " records without text; check textField(...)"
        : "no reviews in it";
  }
}
