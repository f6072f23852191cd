package dev.lexicon.eval.insight;

import static dev.lexicon.eval.internal.html.Figures.count;
import static j2html.TagCreator.*;

import dev.lexicon.core.corpus.CorpusSummary;
import dev.lexicon.eval.internal.html.HtmlDocument;
import dev.lexicon.eval.internal.page.PageSection;
import j2html.tags.DomContent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The whole page, which has no script. */
record SummaryPage(Summary summary, Survey.Result survey) {
  String render(String title) throws IOException {
    List<PageSection> sections = sections();
    return HtmlDocument.render(
        title,
        HtmlDocument.resource(SummaryPage.class, "insights.css"),
        "",
        header(h1(title), p(headline()).withClass("muted"), PageSection.menu(sections)),
        main(each(sections, PageSection::markup)));
  }

  private List<PageSection> sections() {
    AspectSections aspects = new AspectSections(summary, survey);
    List<PageSection> sections = new ArrayList<>(List.of(aspects.complaints()));
    boolean complaints =
        summary.aspects().stream().anyMatch(a -> summary.tally(a).complaining() > 0);
    if (complaints && summary.periods().size() > 1) {
      TimeSections time = new TimeSections(summary, survey);
      sections.addAll(List.of(time.changes(), time.trends()));
    }
    String field = survey.axes().field;
    if (complaints && field != null && summary.groups().size() > 1) {
      GroupSections groups = new GroupSections(summary, survey.axes(), field);
      sections.addAll(List.of(groups.grid(), groups.distinctions()));
    }
    aspects.praise().ifPresent(sections::add);
    sections.add(new PageSection("about", "How to read this", "", about()));
    return sections;
  }

  private String headline() {
    CorpusSummary corpus = survey.corpus();
    String field = survey.axes().field;

    List<String> parts = new ArrayList<>(List.of(count(summary.reviews(), "review")));
    if (!summary.periods().isEmpty()) {
      parts.add(corpus.firstDate().orElseThrow() + " to " + corpus.lastDate().orElseThrow());
      addIfAny(parts, summary.undated(), count(summary.undated()) + " undated");
    }
    if (field != null) {
      parts.add(count(summary.groups().size(), "group") + " by " + field);
      String lack = survey.axes().pooled > 0 ? " in smaller groups or none" : " with no " + field;
      addIfAny(parts, summary.ungrouped(), count(summary.ungrouped(), "review") + lack);
    }
    addIfAny(
        parts,
        summary.duplicates(),
        count(summary.duplicates(), "duplicate") + " not counted again");
    corpus
        .scaleDoubt()
        .ifPresent(doubt -> parts.add("ratings not used, as their scale is unclear"));
    return String.join(" · ", parts);
  }

  private static void addIfAny(List<String> parts, long reviews, String text) {
    if (reviews > 0) {
      parts.add(text);
    }
  }

  private DomContent about() {
    return dl(
            fact(
                "Complaints",
                "A program read the reviews for opinions near each aspect's terms, and it misreads some."
                    + " Read the quotations before you act. A review counts once for an aspect, and may both complain and praise."),
            fact(
                "Aspects",
                "An aspect is a group of terms, and its name may be only one of them."
                    + " To rename an aspect or move a term, edit the aspects file and make this page again."),
            iff(
                summary.duplicates() > 0 && !summary.groups().isEmpty(),
                fact(
                    "Duplicates",
                    "A review that several groups list counts once for each of them, and once overall.")),
            fact(
                "Ranges",
                "Figures in brackets are 95% intervals. They allow for chance, not for misreading."),
            iff(
                survey.costs().hasRatings(),
                fact(
                    "Cost",
                    "How much lower a review with the complaint is rated than one without, their other complaints being equal."
                        + " That is an association, and no promise of what a fix would gain.")),
            iff(
                summary.periods().size() > 1 || summary.groups().size() > 1,
                fact(
                    "▲ ▼",
                    "Many things were compared, and the tests allow for that: where nothing differs, at most 1 list in 20 has an entry.")),
            fact(
                "Quotations",
                "Short, plain sentences in the commonest words, with the term in bold and the opinion underlined."
                    + " Addresses, long numbers and common names are masked, but no rule finds every name."
                    + " Rows count from 1, under the export's header."))
        .withClass("card");
  }

  private static DomContent fact(String name, String text) {
    return each(dt(name), dd(text));
  }
}
