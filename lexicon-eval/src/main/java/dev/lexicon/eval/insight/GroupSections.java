package dev.lexicon.eval.insight;

import static dev.lexicon.eval.internal.html.Figures.count;
import static dev.lexicon.eval.internal.html.Figures.decimal;
import static dev.lexicon.eval.internal.html.Figures.percent;
import static j2html.TagCreator.*;

import dev.lexicon.eval.internal.page.PageSection;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The page's picture of aspects by groups, and what sets a group apart. */
final class GroupSections {
  private static final int MAX_GROUPS = 15;
  private static final int MAX_ASPECTS = 30;
  private static final int TOP_WORSE = 4;
  private static final int TOP_BETTER = 2;

  private final Summary summary;
  private final Axes axes;
  private final String field;
  private final List<Finding> distinctions;
  private final Map<List<String>, Boolean> worse = new HashMap<>();

  /** What a click on a cell shows. */
  private final List<DomContent> panels = new ArrayList<>();

  GroupSections(Summary summary, Axes axes, String field) {
    this.axes = axes;
    this.summary = summary;
    this.field = field;
    distinctions = summary.distinctions();
    distinctions.forEach(d -> worse.put(List.of(d.aspect(), d.group().orElseThrow()), d.worse()));
  }

  PageSection grid() {
    List<String> groups = summary.groups().stream().limit(MAX_GROUPS).sorted().toList();
    List<List<Tally>> rows =
        summary.aspects().stream()
            .filter(aspect -> summary.tally(aspect).complaining() > 0)
            .limit(MAX_ASPECTS)
            .map(
                aspect -> groups.stream().map(group -> summary.tally(aspect, group, null)).toList())
            .toList();
    double darkest =
        rows.stream()
            .flatMap(List::stream)
            .filter(tally -> tally.reviews() >= Tally.TOO_FEW && !summary.isGeneral(tally.aspect()))
            .mapToDouble(GroupSections::share)
            .reduce(0.01, Math::max);
    DomContent table =
        table(
                thead(
                    tr(td(), each(groups, group -> th(bdi(group)).withScope("col"))),
                    tr(
                            th("reviews").withScope("row"),
                            each(rows.get(0), tally -> td(count(tally.reviews()))))
                        .withClass("muted")),
                tbody(
                    each(
                        rows,
                        row ->
                            tr(th(bdi(summary.label(row.get(0).aspect()))).withScope("row"))
                                .with(row.stream().map(tally -> cell(tally, darkest)).toList()))))
            .withClass("heat");
    return new PageSection(
        "groups",
        "By " + field,
        "The share of reviews that complain. ▲ and ▼ mark more and fewer than its other complaints would suggest. Choose a figure to read the complaints."
            + (groups.size() < summary.groups().size()
                ? " These are the "
                    + groups.size()
                    + " largest of "
                    + count(summary.groups().size())
                    + "; the CSV has all."
                : ""),
        div(div(table).withClass("scroll")).with(panels).withClass("card"));
  }

  private static double share(Tally tally) {
    return tally.complaining() / (double) tally.reviews();
  }

  private DomContent cell(Tally tally, double darkest) {
    if (tally.reviews() < Tally.TOO_FEW) {
      return td("too few").withClass("muted");
    }
    String group = tally.group().orElseThrow();
    Boolean isWorse = worse.get(List.of(tally.aspect(), group));
    String figure = (isWorse == null ? "" : isWorse ? "▲" : "▼") + percent(share(tally));
    String id = "cell-" + panels.size();
    panels.add(
        aside(
                // A fragment that names nothing closes the panel, and does not scroll.
                a("Close").withHref("#closed").withClass("close"),
                h3(bdi(group), text(": "), bdi(summary.label(tally.aspect()))),
                p(
                    "Complaints in "
                        + count(tally.complaining())
                        + " of "
                        + count(tally.reviews(), "review")
                        + ", praise in "
                        + count(tally.praising())
                        + "."),
                WordingMarkup.COMPLAINTS.whole(tally.complaints()))
            .withId(id)
            .withClass("card panel"));
    return td(a(figure).withHref("#" + id))
        .withCondClass(isWorse != null, "apart")
        .withStyle("--heat:" + decimal(0.6 * Math.min(1, share(tally) / darkest), 2));
  }

  PageSection distinctions() {
    return new PageSection(
        "apart",
        "What sets one " + field + " apart",
        "Being worse at everything, or better, does not count.",
        distinctions.isEmpty()
            ? p("No difference" + Lists.NOTHING_CLEAR).withClass("card")
            : each(distinctions(true, TOP_WORSE), distinctions(false, TOP_BETTER)));
  }

  private DomContent distinctions(boolean worseOnes, int shown) {
    Set<List<String>> listed = new HashSet<>();
    return Lists.findings(
        distinctions.stream()
            .filter(finding -> finding.worse() == worseOnes)
            .filter(d -> listed.add(List.of(d.aspect(), axes.family(d.group().orElseThrow()))))
            .toList(),
        finding ->
            li(
                    div(Lists.statement(finding, summary, axes, "", " for the others")),
                    iff(worseOnes, WordingMarkup.COMPLAINTS.folded(finding.complaints())))
                .withCondClass(worseOnes, "entry"),
        shown,
        "more difference");
  }
}
