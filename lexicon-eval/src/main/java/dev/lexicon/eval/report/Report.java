package dev.lexicon.eval.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.internal.AtomicFile;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.job.JobBuilder;
import dev.lexicon.core.job.JobSettings;
import dev.lexicon.eval.internal.findings.Findings;
import dev.lexicon.eval.internal.findings.ReviewScanner;
import dev.lexicon.eval.internal.page.Privacy;
import dev.lexicon.eval.internal.page.ReportPage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Writes one self-contained HTML page about a lexicon: its accuracy, its new, changed, commonest
 * and strongest opinions with example sentences, plots, its worst mistakes and a table of all
 * opinions. Cues are only counted. The corpora may be larger than the heap. Immutable and
 * thread-safe.
 *
 * <pre>{@code
 * Report.builder().build().write(adapted, reviews, heldOut, Path.of("report.html"));
 * }</pre>
 */
public final class Report {
  private final String title;
  private final @Nullable Lexicon prior;
  private final Privacy privacy;
  private final JobSettings jobSettings;

  private Report(Builder builder, JobSettings jobSettings) {
    title = builder.title;
    prior = builder.prior;
    privacy = new Privacy(builder.quotesText, builder.masksDetails, builder.redaction);
    this.jobSettings = jobSettings;
  }

  /** Returns a builder, which works with no option set. */
  public static Builder builder() {
    return new Builder();
  }

  /** Writes a report on the terms alone. If that fails, an older file of that name stays whole. */
  public void write(Lexicon lexicon, Path file) throws IOException {
    try (Corpus none = Corpus.of(List.of())) {
      write(lexicon, none, file);
    }
  }

  /**
   * Writes a report with examples and the worst mistakes from {@code reviews}. The lexicon may have
   * been learned from them, so the only accuracy shown is the one that it recorded on held-out
   * reviews, if any.
   *
   * @throws IllegalStateException if the reviews have ratings whose scale is unclear
   */
  public void write(Lexicon lexicon, Corpus reviews, Path file) throws IOException {
    save(lexicon, reviews, null, file);
  }

  /**
   * Writes a report with examples from {@code reviews}, which the lexicon was learned from, and
   * accuracy, scores by rating and mistakes on {@code heldOut}. A review that is in both is left
   * out of all three.
   *
   * @throws IllegalStateException if {@code heldOut} has no ratings, or a scale is unclear
   */
  public void write(Lexicon lexicon, Corpus reviews, Corpus heldOut, Path file) throws IOException {
    heldOut.requireLabels();
    save(lexicon, reviews, heldOut, file);
  }

  private void save(Lexicon lexicon, Corpus reviews, @Nullable Corpus heldOut, Path file)
      throws IOException {
    Internals.encoded(reviews).requireUnmixed();
    if (reviews.summary().unclear() > 0) {
      reviews.requireLabels();
    }
    try (Job job = Job.start(Report.class, jobSettings)) {
      ReviewScanner scanner =
          new ReviewScanner(job.workers(), job, job.seed(), /* shortestDuplicate= */ 0);
      Findings findings = Findings.of(lexicon, priorOf(lexicon), reviews, heldOut, scanner);
      byte[] page = ReportPage.render(title, findings, privacy).getBytes(UTF_8);
      AtomicFile.write(file, out -> out.write(page));
    }
  }

  private Lexicon priorOf(Lexicon lexicon) {
    if (prior != null) {
      return prior;
    }
    String recorded = lexicon.provenance().get("prior-fingerprint");
    Locale language = lexicon.rules().language();
    boolean builtIn =
        recorded != null
            && Lexicons.languages().contains(language)
            && recorded.equals(Lexicons.of(language).fingerprint());
    return builtIn ? Lexicons.of(language) : Lexicon.empty();
  }

  /** Sets up a report. */
  public static final class Builder extends JobBuilder<Builder> {
    private String title = "Lexicon report";
    private @Nullable Lexicon prior;
    private boolean quotesText = true;
    private boolean masksDetails = true;
    private UnaryOperator<String> redaction = UnaryOperator.identity();

    private Builder() {}

    /** Sets the page's heading. */
    public Builder title(String title) {
      this.title = Objects.requireNonNull(title, "title");
      return this;
    }

    /**
     * Sets the lexicon to compare with; an empty one turns the comparison off. By default it is the
     * built-in lexicon if the reported one was adapted from that, and otherwise none.
     */
    public Builder prior(Lexicon prior) {
      this.prior = Objects.requireNonNull(prior, "prior");
      return this;
    }

    /**
     * Sets a function that rewrites each quoted review, whole and before the built-in masking, and
     * each term. Terms are in lower case. It is called on one thread; a blank result leaves the
     * quotation or term out.
     */
    public Builder redaction(UnaryOperator<String> redaction) {
      this.redaction = Objects.requireNonNull(redaction, "redaction");
      return this;
    }

    /** Quotes no review at all. The lexicon's own terms are listed, but not its removed ones. */
    public Builder withoutText() {
      quotesText = false;
      return this;
    }

    /** Leaves personal details in quotations and terms, where they are masked. */
    public Builder withoutMasking() {
      masksDetails = false;
      return this;
    }

    /** Builds the report. */
    public Report build() {
      return new Report(this, jobSettings());
    }
  }
}
