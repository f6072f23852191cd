package dev.lexicon.eval.internal.page;

import static j2html.TagCreator.*;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.corpus.CorpusSummary;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.eval.internal.findings.Findings;
import dev.lexicon.eval.internal.findings.TermFacts;
import dev.lexicon.eval.internal.html.Figures;
import dev.lexicon.eval.internal.html.HtmlDocument;
import j2html.tags.DomContent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The whole page. Only the table of all terms needs a script, so mail previews show the rest. */
public final class ReportPage {
  private static final String KINDS =
      "An opinion praises or complains when said alone: check that these read true. A cue only goes with"
          + " good or bad reviews.";

  private final Findings findings;
  private final Privacy privacy;

  private ReportPage(Findings findings, Privacy privacy) {
    this.findings = findings;
    this.privacy = privacy;
  }

  /** Returns the page's source. */
  public static String render(String title, Findings findings, Privacy privacy) throws IOException {
    return new ReportPage(findings, privacy).render(title);
  }

  private String render(String title) throws IOException {
    List<PageSection> sections = sections();
    return HtmlDocument.render(
        title,
        HtmlDocument.resource(ReportPage.class, "report.css"),
        HtmlDocument.resource(ReportPage.class, "report.js"),
        header(
            h1(title),
            p(headline()).withClass("muted"),
            iff(!findings.lexicon().cues().isEmpty(), p(KINDS).withClass("muted")),
            PageSection.menu(sections)),
        main(each(sections, PageSection::markup)));
  }

  private List<PageSection> sections() {
    List<PageSection> sections = new ArrayList<>();
    sections.add(new AccuracyTable(findings).section());
    sections.addAll(new TermLists(findings, privacy).sections());
    new Plots(findings, privacy).section().ifPresent(sections::add);
    if (findings.ratedLow().reviews() + findings.ratedHigh().reviews() > 0) {
      sections.add(new MistakeLists(findings, privacy).section());
    }
    sections.add(new AllTerms(findings, privacy).section());
    sections.add(new PageSection("about", "About", "", about()));
    return sections;
  }

  private String headline() {
    long opinions = count(term -> term.entry().isOpinion());
    long unused = count(term -> term.entry().isOpinion() && !term.inUse());
    List<String> parts = new ArrayList<>(List.of(Figures.count(opinions, "opinion")));
    if (findings.comparesOpinions()) {
      parts.add(Figures.count(count(term -> !term.inPrior())) + " new");
      parts.add(Figures.count(count(TermFacts::flipped)) + " turned");
      parts.add(Figures.count(findings.dropped()) + " dropped");
    }
    parts.add(Figures.count(count(term -> term.entry().pinned())) + " pinned");
    parts.add(Figures.count(unused) + " unused");
    parts.add(Figures.count(findings.lexicon().size() - opinions, "cue"));
    // A term's counts of good and bad reviews can only be read beside these.
    CorpusSummary summary = findings.reviews().summary();
    String classes =
        ": "
            + Figures.count(summary.positive())
            + " good, "
            + Figures.count(summary.negative())
            + " bad";
    parts.add(
        Figures.count(findings.reviews().size(), "review") + (summary.used() > 0 ? classes : ""));
    parts.subList(1, parts.size()).removeIf(part -> part.startsWith("0 "));
    return String.join(" · ", parts);
  }

  private long count(Predicate<TermFacts> which) {
    return findings.terms().stream().filter(which).count();
  }

  private DomContent about() {
    Lexicon lexicon = findings.lexicon();
    Formula formula = lexicon.formula();
    boolean withReviews = findings.reviews().size() > 0;
    return dl(
            fact("fingerprint", lexicon.fingerprint()),
            fact("prior's fingerprint", findings.hasPrior() ? findings.prior().fingerprint() : ""),
            fact("language", lexicon.rules().language().toLanguageTag()),
            fact(
                "formula",
                formula.kind().name().toLowerCase(Locale.ROOT)
                    + (", scale " + Figures.decimal(formula.scale(), 2))
                    + (", neutral band ±" + Figures.decimal(formula.neutralBand(), 3))),
            fact("removed terms", removed(lexicon.corrections().removed())),
            fact("examples from", withReviews ? findings.reviews().summary().toString() : ""),
            fact("quotations", withReviews ? quotations() : ""),
            each(lexicon.provenance(), (key, value) -> fact("made: " + key, privacy.redact(value))))
        .withClass("card");
  }

  /** Terms are often removed for being names, so a page without text only counts them. */
  private String removed(Collection<String> terms) {
    if (!privacy.quotesText() && !terms.isEmpty()) {
      return terms.size() + ", not listed";
    }
    return terms.stream()
        .map(privacy::name)
        .filter(term -> !term.isEmpty())
        .collect(Collectors.joining(", "));
  }

  private String quotations() {
    if (!privacy.quotesText()) {
      return "none";
    }
    return "addresses, handles, long numbers, order ids and common names are "
        + (privacy.masksDetails() ? "masked" : "not masked");
  }

  private static DomContent fact(String name, String value) {
    return value.isBlank() ? each() : each(dt(name), dd(value));
  }
}
