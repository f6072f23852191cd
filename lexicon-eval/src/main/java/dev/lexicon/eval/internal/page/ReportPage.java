package dev.lexicon.eval.internal.page;

import static j2html.TagCreator.*;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.eval.internal.findings.Accuracy;
import dev.lexicon.eval.internal.findings.Findings;
import dev.lexicon.eval.internal.findings.TermFacts;
import dev.lexicon.eval.internal.html.Figures;
import dev.lexicon.eval.internal.html.HtmlDocument;
import j2html.tags.DomContent;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The whole page. Only the table of all terms needs a script, so mail previews show the rest. */
public final class ReportPage {
  private record PageSection(String id, String title, String caption, DomContent body) {}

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
        resource("report.css"),
        resource("report.js"),
        header(
            h1(title),
            p(headline()).withClass("muted"),
            nav(each(sections, section -> a(section.title()).withHref("#" + section.id())))),
        main(each(sections, ReportPage::markup)));
  }

  private static DomContent markup(PageSection section) {
    return section(h2(section.title()))
        .withId(section.id())
        .condWith(!section.caption().isEmpty(), p(section.caption()).withClass("caption"))
        .with(section.body(), text("\n"));
  }

  private List<PageSection> sections() {
    List<PageSection> sections = new ArrayList<>();
    Accuracy accuracy = findings.accuracy();
    if (accuracy != null) {
      AccuracyTable table = new AccuracyTable(findings, accuracy);
      sections.add(new PageSection("accuracy", "Accuracy", table.caption(), table.markup()));
    }
    sections.add(new PageSection("plots", "Plots", "", new Plots(findings, privacy).markup()));
    TermLists lists = new TermLists(findings, privacy);
    if (findings.hasPrior()) {
      sections.add(new PageSection("changed", "Changed terms", changedCaption(), lists.changed()));
    }
    sections.add(new PageSection("strongest", "Strongest terms", listCaption(), lists.strongest()));
    if (accuracy != null) {
      String caption =
          "Counted as for accuracy, and listed worst first. Reviews are numbered by their place among the "
              + (findings.heldOut() ? "held-out ones." : "ones that have text.");
      DomContent mistakes = new MistakeLists(findings, privacy).markup(accuracy.evaluation());
      sections.add(new PageSection("misjudged", "Misjudged reviews", caption, mistakes));
    }
    DomContent all = new AllTerms(findings, privacy).markup();
    sections.add(new PageSection("terms", "All terms", tableCaption(), all));
    sections.add(new PageSection("about", "About", "", about()));
    return sections;
  }

  private String headline() {
    List<String> parts = new ArrayList<>(List.of(Figures.count(findings.terms().size(), "term")));
    if (findings.hasPrior()) {
      parts.add(count(term -> !term.inPrior()) + " new");
      parts.add(count(TermFacts::flipped) + " flipped");
      parts.add(Figures.count(findings.dropped()) + " dropped");
    }
    if (findings.terms().stream().anyMatch(term -> term.entry().pinned())) {
      parts.add(count(term -> term.entry().pinned()) + " pinned");
    }
    if (findings.reviews().size() > 0) {
      parts.add(Figures.count(findings.reviews().size(), "review"));
    }
    return String.join(" · ", parts);
  }

  private String count(Predicate<TermFacts> which) {
    return Figures.count(findings.terms().stream().filter(which).count());
  }

  private String changedCaption() {
    Formula now = findings.lexicon().formula();
    Formula before = findings.prior().formula();
    boolean oneScale = now.kind() == before.kind() && now.scale() == before.scale();
    return "Polarity in the prior and now"
        + (oneScale ? ". " : ", both on this lexicon's scale. ")
        + listCaption();
  }

  private String listCaption() {
    if (findings.reviews().size() == 0) {
      return "";
    }
    return "Only terms that occur in the reviews, those in three or more first."
        + (privacy.quotesText() ? " Examples are drawn at random." : "");
  }

  private String tableCaption() {
    boolean fitted = findings.lexicon().formula().kind() == Formula.Kind.FITTED;
    return "“[not] good” is “good” under a negation. A phrase's polarity "
        + (fitted ? "adds to" : "replaces")
        + " those of its words"
        + (fitted ? ", unless it is pinned" : "")
        + ". Counts are of the reviews "
        + (findings.ownSupport() ? "that the lexicon was learned from." : "given to this report.");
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
            fact(
                "removed terms",
                lexicon.corrections().removed().stream()
                    .map(privacy::redact)
                    .filter(term -> !term.isBlank())
                    .collect(Collectors.joining(", "))),
            fact("examples from", withReviews ? findings.reviews().summary().toString() : ""),
            fact("quotations", withReviews ? quotations() : ""),
            each(lexicon.provenance(), (key, value) -> fact("made: " + key, privacy.redact(value))))
        .withClass("card");
  }

  private String quotations() {
    if (!privacy.quotesText()) {
      return "none";
    }
    return "e-mail addresses, links and long numbers are "
        + (privacy.masksDetails() ? "masked" : "not masked");
  }

  private static DomContent fact(String name, String value) {
    return value.isBlank() ? each() : each(dt(name), dd(value));
  }

  private static String resource(String name) throws IOException {
    try (InputStream in =
        Objects.requireNonNull(ReportPage.class.getResourceAsStream(name), name)) {
      // A browser hashes the script with plain line feeds, whatever the checkout has.
      return new String(in.readAllBytes(), UTF_8).replace("\r", "");
    }
  }
}
