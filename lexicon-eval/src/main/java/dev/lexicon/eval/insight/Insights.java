package dev.lexicon.eval.insight;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.job.JobBuilder;
import dev.lexicon.core.job.JobSettings;
import dev.lexicon.eval.internal.findings.ReviewScanner;
import dev.lexicon.eval.internal.page.Privacy;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Tells what customers complain about, what that costs in stars, what sets a group apart and what
 * changed. The corpus may be larger than the heap. Immutable and thread-safe.
 *
 * <pre>{@code
 * Corpus dated = Corpus.from(path).keepFields("product").dateField("date").read();
 * Summary summary = Insights.builder().groupBy("product").build().summarise(dated, byAspect);
 * summary.writeHtml(Path.of("insights.html"));
 * }</pre>
 */
public final class Insights {
  /**
   * In words. Different customers write "Rude staff." by chance, and hardly ever as much as this.
   */
  private static final int SHORTEST_DUPLICATE = 12;

  private final String title;
  private final @Nullable String groupField;
  private final Period.@Nullable Unit unit;
  private final Privacy privacy;
  private final JobSettings jobSettings;

  private Insights(Builder builder, JobSettings jobSettings) {
    title = builder.title;
    groupField = builder.groupField;
    unit = builder.unit;
    privacy = new Privacy(builder.quotesText, /* masksDetails= */ true, builder.redaction);
    this.jobSettings = jobSettings;
  }

  /** Returns a builder, which works with no option set. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Summarises some reviews. What needs groups, dates or ratings is absent where there are none.
   * The summary stays usable after the corpus is closed.
   *
   * @throws IllegalArgumentException if the corpus does not keep the field to group by
   */
  public Summary summarise(Corpus reviews, AspectScorer byAspect) {
    Internals.encoded(reviews).requireUnmixed();
    try (Job job = Job.start(Insights.class, jobSettings)) {
      ReviewScanner scanner = new ReviewScanner(job.workers(), job, job.seed(), SHORTEST_DUPLICATE);
      Axes axes = new Axes(reviews, groupField, unit, scanner);
      return new Summary(title, new Survey(reviews, byAspect, axes, scanner, privacy).run());
    }
  }

  /** Sets up the summaries. The seed only chooses among equally typical quotations. */
  public static final class Builder extends JobBuilder<Builder> {
    private String title = "What customers say";
    private @Nullable String groupField;
    private Period.@Nullable Unit unit;
    private boolean quotesText = true;
    private UnaryOperator<String> redaction = UnaryOperator.identity();

    private Builder() {}

    /**
     * Compares the reviews by a field that the corpus keeps, such as the product or the branch. Its
     * values are shown as they are, unmasked. Their letter case does not matter, and "N/A" and the
     * like are no group.
     */
    public Builder groupBy(String field) {
      if (field.isBlank()) {
        throw new IllegalArgumentException("groupBy needs a field's name, not a blank");
      }
      groupField = field;
      return this;
    }

    /**
     * Sets the length of a period. By default it is the shortest that gives at most 24 periods, of
     * 30 reviews or more on average.
     */
    public Builder period(Period.Unit unit) {
      this.unit = Objects.requireNonNull(unit, "unit");
      return this;
    }

    /** Sets the page's heading. */
    public Builder title(String title) {
      this.title = Objects.requireNonNull(title, "title");
      return this;
    }

    /**
     * Sets a function that rewrites each quoted review, whole and before the built-in masking, and
     * each term and opinion, which are in lower case. Calls never overlap; a blank result leaves
     * the quotation or word out.
     */
    public Builder redaction(UnaryOperator<String> redaction) {
      this.redaction = Objects.requireNonNull(redaction, "redaction");
      return this;
    }

    /** Quotes no review at all. Terms and opinions are still listed. */
    public Builder withoutText() {
      quotesText = false;
      return this;
    }

    /** Builds the insights. */
    public Insights build() {
      return new Insights(this, jobSettings());
    }
  }
}
