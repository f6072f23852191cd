package dev.lexicon.core.rows;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.CorpusBuilder;
import dev.lexicon.core.Explanation;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.core.corpus.CorpusFormat;
import dev.lexicon.core.internal.AtomicFile;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.files.Table;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.internal.reviews.Original;
import dev.lexicon.core.internal.reviews.WholeRecords;
import dev.lexicon.core.job.JobBuilder;
import dev.lexicon.core.job.JobSettings;
import dev.lexicon.core.text.TextRules;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Copies an export, and adds each record's score and label. It streams, so the input may be of any
 * size, and it answers a pipe's lines as they come. Immutable and thread-safe.
 *
 * <pre>{@code
 * FileScorer.builder().scorer(scorer).reasons().build()
 *     .score(Corpus.from(Path.of("tickets.csv")), Path.of("scored.csv"));
 * }</pre>
 *
 * <p>A table or JSON Lines keeps every character, and its charset. Other JSON becomes JSON Lines,
 * and anything else CSV in UTF-8. The input is read as a corpus would be, but its ratings and dates
 * are only copied, and so are its broken records if they are to be skipped.
 */
public final class FileScorer {
  private static final int MAX_THREADS = 16;
  private static final long BYTES_PER_THREAD = 4 << 20;

  private final @Nullable Scorer scorer;
  private final @Nullable Aspects aspects;
  private final Set<Added> added;
  private final boolean json;
  private final char decimalMark;
  private final JobSettings jobSettings;

  private FileScorer(Builder builder, JobSettings jobSettings) {
    scorer = builder.scorer;
    aspects = builder.aspects;
    added = EnumSet.copyOf(builder.added);
    json = builder.json;
    decimalMark = builder.decimalMark;
    this.jobSettings = jobSettings;
  }

  /** Returns a builder; no option needs to be set. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Writes a file, whole or not at all. Its name may ask for another layout than the input's, as
   * {@code .csv}, {@code .tsv} and {@code .jsonl} do, and for gzip.
   *
   * @throws java.nio.file.FileAlreadyExistsException if it is the input, or lies in it
   */
  public ScoredFile score(CorpusBuilder input, Path file) throws IOException {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    if (name.matches(".*\\.(xls.?|ods|parquet|zip)")) {
      throw new IllegalArgumentException(
          file + ": that kind of file is not written; end its name in .csv, .tsv or .jsonl");
    }
    try (WholeRecords records = Internals.wholeRecords(input)) {
      AtomicFile.requireWritable(
          file, records.isStream() ? List.of() : List.of(Path.of(records.name())));
      ScoredFile[] result = new ScoredFile[1];
      AtomicFile.write(
          file,
          plain -> {
            try (OutputStream out =
                name.endsWith(".gz") ? new GZIPOutputStream(plain, 1 << 16) : plain) {
              result[0] = copy(records, name.replaceFirst("\\.gz$", ""), out);
            }
          });
      return result[0];
    }
  }

  /**
   * Writes to a stream, which it flushes and leaves open. Plain lines that came from a stream get
   * no header here, so that each line has one in answer.
   */
  public ScoredFile score(CorpusBuilder input, OutputStream out) throws IOException {
    try (WholeRecords records = Internals.wholeRecords(input)) {
      return copy(records, "", out);
    }
  }

  private ScoredFile copy(WholeRecords input, String outName, OutputStream out) throws IOException {
    int threads = HeapShare.WORKERS.fitting(BYTES_PER_THREAD, MAX_THREADS);
    try (Job job = Job.start(FileScorer.class, jobSettings, threads)) {
      Batch first = new Batch(input.source());
      Original.Dialect dialect = input.source().dialect();
      CorpusFormat named = WholeRecords.byExtension(outName);
      boolean asJson =
          named != null
              ? named == CorpusFormat.JSON
              : json || (dialect != null ? dialect.separator() == null : isJson(first));
      Original.Dialect kept =
          dialect != null && asJson == (dialect.separator() == null) ? dialect : null;
      // A spreadsheet cuts UTF-16 only at tabs.
      boolean losesTabs =
          kept != null
              && Objects.equals(kept.separator(), '\t')
              && separator(outName, '\t') != '\t';
      Charset charset =
          kept == null || (losesTabs && kept.marked())
              ? UTF_8
              : kept.charset().equals(UTF_16) ? UTF_16BE : kept.charset();
      // Without the mark, the program that saved a workbook would misread UTF-8.
      if (kept != null
          ? kept.marked()
          : !asJson && WholeRecords.byExtension(input.name()) == CorpusFormat.XLSX) {
        out.write("\uFEFF".getBytes(charset));
      }
      RowFormat format = format(input, first, kept, asJson, outName);
      ScoredFile result =
          new Copying(input, first, format, charset, judge(input.rules()), out, job).run();
      out.write((kept == null ? "" : kept.transcript().rest()).getBytes(charset));
      out.flush();
      return result;
    } catch (IOException e) {
      Checks.notInterrupted(); // A channel reports an interrupt as an IOException.
      throw e;
    }
  }

  private static boolean isJson(Batch first) {
    return first.records().anyMatch(row -> row.json() != null);
  }

  private RowFormat format(
      WholeRecords input,
      Batch first,
      Original.@Nullable Dialect kept,
      boolean asJson,
      String outName) {
    List<Added> fields = new ArrayList<>(added);
    if (first.items.stream().anyMatch(item -> !item.file().isEmpty())) {
      fields.add(Added.FILE);
    }
    if (kept != null && kept.separator() != null) {
      return new CopiedTable(
          fields,
          input.source().fields(),
          kept.separator(),
          separator(outName, kept.separator()),
          decimalMark);
    }
    Set<String> names = new LinkedHashSet<>();
    first.records().forEach(row -> names.addAll(row.fields().keySet()));
    input.source().fields().stream()
        .filter(name -> names.isEmpty() && !name.isBlank())
        .toList()
        .forEach(names::add);
    if (asJson) {
      JsonRows.Framing framing =
          outName.endsWith(".json") ? JsonRows.Framing.ARRAY : JsonRows.Framing.LINES;
      return new JsonRows(fields, names, kept != null ? JsonRows.Framing.AS_THE_INPUT : framing);
    }
    char separator = separator(outName, Table.NO_SEPARATOR);
    boolean piped = input.isStream() && outName.isEmpty() && input.source().fields().isEmpty();
    return new NewTable(
        fields, names.isEmpty() ? Set.of("text") : names, separator, decimalMark, !piped);
  }

  /** Returns the input's separator, unless it has none or the output's name contradicts it. */
  private char separator(String outName, char own) {
    if (outName.matches("(?s).*\\.(tsv|tab|psv)")) {
      return outName.endsWith(".psv") ? '|' : '\t';
    }
    boolean fits = own != Table.NO_SEPARATOR && !(own == '\t' && outName.endsWith(".csv"));
    return fits ? own : decimalMark == ',' ? ';' : ',';
  }

  private BiFunction<String, String, Added.Verdict> judge(@Nullable TextRules stated) {
    Scorer fixed =
        scorer != null || stated == null ? scorer : Scorer.of(Lexicons.of(stated.language()));
    Scorer chosen = fixed != null ? fixed : Scorer.builtIn();
    AspectScorer byAspect = aspects == null ? null : aspectScorer(aspects, fixed);
    boolean reasons = added.contains(Added.REASONS);
    boolean language = added.contains(Added.LANGUAGE);
    return (text, file) -> {
      Explanation why = reasons ? chosen.explain(text) : null;
      Optional<Locale> found =
          (language || byAspect != null) && !text.isBlank()
              ? chosen.lexiconFor(text).map(lexicon -> lexicon.rules().language())
              : Optional.empty();
      return new Added.Verdict(
          text,
          why != null ? why.sentiment() : chosen.score(text),
          found.map(Locale::getLanguage).orElse(""),
          why != null ? why.opinions() : List.of(),
          byAspect != null && found.equals(Optional.of(byAspect.lexicon().rules().language()))
              ? byAspect.mentions(text)
              : List.of(),
          file);
    };
  }

  private static AspectScorer aspectScorer(Aspects aspects, @Nullable Scorer scorer) {
    Locale language = Internals.table(aspects).language();
    Lexicon lexicon =
        scorer == null
            ? Lexicons.of(language)
            : scorer.lexicons().stream()
                .filter(each -> each.rules().language().equals(language))
                .findFirst()
                .orElse(scorer.lexicon());
    return AspectScorer.of(lexicon, aspects);
  }

  /** The options of a {@link FileScorer}. */
  public static final class Builder extends JobBuilder<Builder> {
    private final Set<Added> added = EnumSet.of(Added.SCORE, Added.LABEL);
    private @Nullable Scorer scorer;
    private @Nullable Aspects aspects;
    private boolean json;
    private char decimalMark = '.';

    private Builder() {}

    /**
     * Sets the scorer. The default is the built-in lexicon of the language that the input states,
     * or else {@linkplain Scorer#builtIn of each text's}.
     */
    public Builder scorer(Scorer scorer) {
      this.scorer = Objects.requireNonNull(scorer, "scorer");
      return this;
    }

    /** Adds the opinions behind each score. */
    public Builder reasons() {
      added.add(Added.REASONS);
      return this;
    }

    /** Adds what each text in their language says of these aspects. */
    public Builder aspects(Aspects aspects) {
      this.aspects = Objects.requireNonNull(aspects, "aspects");
      added.add(Added.ASPECTS);
      return this;
    }

    /** Adds the language of the lexicon that scored each text; nothing if none could. */
    public Builder languageColumn() {
      added.add(Added.LANGUAGE);
      return this;
    }

    /** Writes JSON Lines whatever the input is, unless the file's name asks for a table. */
    public Builder json() {
      json = true;
      return this;
    }

    /** Writes a table's scores as 0,25, and separates a new table's cells by semicolons. */
    public Builder decimalComma() {
      decimalMark = ',';
      return this;
    }

    /** Returns the scorer of files. */
    public FileScorer build() {
      return new FileScorer(this, jobSettings());
    }
  }
}
