package dev.lexicon.eval.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.eval.internal.findings.Findings;
import dev.lexicon.eval.internal.findings.TermFacts;
import dev.lexicon.eval.internal.html.Figures;
import dev.lexicon.eval.internal.html.Html;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The whole page. Only the table of all terms needs a script, so mail previews show the rest. */
public final class ReportPage {
  private record Section(String id, String title, String caption, Runnable body) {}

  private final Html html = new Html();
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
    String script = resource("report.js");
    html.verbatim("<!doctype html>\n").open("html", "lang", "en");
    head(title, script);
    List<Section> sections = sections();
    html.open("body").open("header").element("h1", title).element("p", summary(), "class", "muted");
    html.open("nav");
    sections.forEach(section -> html.element("a", section.title(), "href", "#" + section.id()));
    html.close().close().open("main");
    for (Section section : sections) {
      html.open("section", "id", section.id()).element("h2", section.title());
      if (!section.caption().isEmpty()) {
        html.element("p", section.caption(), "class", "caption");
      }
      section.body().run();
      html.close().text("\n");
    }
    html.close().open("script").verbatim(script).close();
    return html.close().close().text("\n").toString();
  }

  private void head(String title, String script) throws IOException {
    html.open("head").single("meta", "charset", "utf-8");
    html.single("meta", "name", "viewport", "content", "width=device-width, initial-scale=1");
    // A second defence behind escaping: the page can load nothing, and run only its own script.
    String policy =
        "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-" + hash(script) + "'";
    html.single("meta", "http-equiv", "Content-Security-Policy", "content", policy);
    html.element("title", title).open("style").verbatim(resource("report.css")).close().close();
  }

  private List<Section> sections() {
    List<Section> sections = new ArrayList<>();
    boolean judged = findings.ratedLow().judged() + findings.ratedHigh().judged() > 0;
    if (judged) {
      AccuracyTable table = new AccuracyTable(html, findings);
      sections.add(new Section("accuracy", "Accuracy", table.caption(), table::write));
    }
    sections.add(new Section("plots", "Plots", "", new Plots(html, findings, privacy)::write));
    TermLists lists = new TermLists(html, findings, privacy);
    if (findings.hasPrior()) {
      sections.add(new Section("changed", "Changed terms", changedCaption(), lists::writeChanged));
    }
    sections.add(new Section("strongest", "Strongest terms", listCaption(), lists::writeStrongest));
    if (judged) {
      String caption =
          "Worst first. Reviews are numbered by their place among the "
              + (findings.heldOut() ? "held-out ones." : "ones that have text.");
      MistakeLists mistakes = new MistakeLists(html, findings, privacy);
      sections.add(new Section("misjudged", "Misjudged reviews", caption, mistakes::write));
    }
    AllTerms all = new AllTerms(html, findings, privacy);
    sections.add(new Section("terms", "All terms", tableCaption(), all::write));
    sections.add(new Section("about", "About", "", this::about));
    return sections;
  }

  private String summary() {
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

  private void about() {
    Lexicon lexicon = findings.lexicon();
    Formula formula = lexicon.formula();
    html.open("dl", "class", "card");
    fact("fingerprint", lexicon.fingerprint());
    if (findings.hasPrior()) {
      fact("prior's fingerprint", findings.prior().fingerprint());
    }
    fact("language", lexicon.rules().language().toLanguageTag());
    fact(
        "formula",
        formula.kind().name().toLowerCase(Locale.ROOT)
            + (", scale " + Figures.decimal(formula.scale(), 2))
            + (", neutral band ±" + Figures.decimal(formula.neutralBand(), 3)));
    fact(
        "removed terms",
        lexicon.corrections().removed().stream()
            .map(privacy::redact)
            .filter(term -> !term.isBlank())
            .collect(Collectors.joining(", ")));
    if (findings.reviews().size() > 0) {
      fact("examples from", findings.reviews().summary().toString());
      fact("quotations", quotations());
    }
    lexicon.provenance().forEach((key, value) -> fact("made: " + key, privacy.redact(value)));
    html.close();
  }

  private String quotations() {
    if (!privacy.quotesText()) {
      return "none";
    }
    return "e-mail addresses, links and long numbers are "
        + (privacy.masksDetails() ? "masked" : "not masked");
  }

  private void fact(String name, String value) {
    if (!value.isBlank()) {
      html.element("dt", name).element("dd", value);
    }
  }

  private static String resource(String name) throws IOException {
    try (InputStream in =
        Objects.requireNonNull(ReportPage.class.getResourceAsStream(name), name)) {
      // A browser hashes the script with plain line feeds, whatever the checkout has.
      return new String(in.readAllBytes(), UTF_8).replace("\r", "");
    }
  }

  private static String hash(String script) {
    try {
      return Base64.getEncoder()
          .encodeToString(MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JVM has SHA-256", e);
    }
  }
}
