package dev.lexicon.eval.insight;

import static dev.lexicon.eval.internal.html.Figures.count;
import static dev.lexicon.eval.internal.html.Figures.decimal;
import static dev.lexicon.eval.internal.html.Figures.percent;
import static j2html.TagCreator.*;

import dev.lexicon.eval.Interval;
import dev.lexicon.eval.internal.html.Figures;
import dev.lexicon.eval.internal.page.PageSection;
import j2html.tags.DomContent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The page's lists of what is complained of, and of what is praised. */
final class AspectSections {
  private static final int TOP_COMPLAINTS = 6;
  private static final int TOP_PRAISE = 3;

  private final Summary summary;
  private final List<Tally> tallies;
  private final boolean rated;
  private final String points;
  private final boolean costed;
  private final double longestBar;

  AspectSections(Summary summary, Survey.Result survey) {
    this.summary = summary;
    tallies = summary.aspects().stream().map(summary::tally).toList();
    rated = survey.costs().hasRatings();
    points = survey.corpus().scale().equals(Optional.of("1 to 5")) ? " stars" : " points";
    costed =
        tallies.stream()
            .anyMatch(tally -> Summary.sureCost(tally) > 0 && !summary.isGeneral(tally.aspect()));
    longestBar =
        tallies.stream()
            .filter(tally -> tally.complaining() > 0 && !summary.isGeneral(tally.aspect()))
            .mapToDouble(this::bar)
            .max()
            .orElseGet(() -> tallies.stream().mapToDouble(this::bar).max().orElse(0));
  }

  PageSection complaints() {
    List<Tally> all = tallies.stream().filter(tally -> tally.complaining() > 0).toList();
    List<Tally> general = all.stream().filter(tally -> summary.isGeneral(tally.aspect())).toList();
    List<Tally> specific = all.stream().filter(tally -> !general.contains(tally)).toList();

    DomContent list =
        div(Lists.folded(
                (specific.isEmpty() ? general : specific).stream().map(this::complaint).toList(),
                TOP_COMPLAINTS,
                "more aspect"))
            .condWith(
                !specific.isEmpty() && !general.isEmpty(),
                details(
                    summary(
                        "About the whole thing, or its rivals: "
                            + String.join(", ", general.stream().map(Tally::aspect).toList())),
                    ul(each(general, this::complaint))))
            .withClass("card");
    return new PageSection(
        "complaints",
        "Top complaints",
        all.isEmpty()
            ? ""
            : costed
                ? "Those that cost the average rating most come first."
                : "The commonest come first.",
        all.isEmpty() ? p("No review complains about any aspect.").withClass("card") : list);
  }

  /** The bars show what the list is sorted by. */
  private double bar(Tally tally) {
    return costed ? Summary.sureCost(tally) : (double) tally.complaining();
  }

  private DomContent complaint(Tally tally) {
    String width = Figures.coordinate(100 * Math.min(1, bar(tally) / longestBar));
    return li(
            div(
                h3(bdi(summary.label(tally.aspect()))),
                div(i().withStyle("width:" + width + "%")).withClass("bar"),
                iff(rated, cost(tally)),
                reviews(tally.complaining(), tally, "complain"),
                p(tally
                        .shareNegative()
                        .map(
                            share ->
                                percent(share.value())
                                    + " of those that mention it ("
                                    + percent(share.low())
                                    + " to "
                                    + percent(share.high())
                                    + ")")
                        .orElse("Too few mention it to give a share."))
                    .withClass("muted")),
            WordingMarkup.COMPLAINTS.folded(tally.complaints()))
        .withClass("entry");
  }

  private static DomContent reviews(long reviews, Tally tally, String verb) {
    return p(
        b(count(reviews, "review") + " " + verb + (reviews == 1 ? "s" : "")),
        text(
            Summary.share(reviews, tally.reviews())
                .map(share -> ", " + percent(share.value()) + " of all")
                .orElse("")));
  }

  private DomContent cost(Tally tally) {
    double average = Summary.sureCost(tally);
    if (average == 0) {
      return p(tally.starsPerComplaint().isEmpty()
              ? "Too few to tell the cost in" + points + "."
              : "No clear cost in" + points + ".")
          .withClass("muted");
    }
    Interval each = tally.starsPerComplaint().orElseThrow();

    return each(
        p(
            b("Takes " + decimal(average, average < 0.1 ? 3 : 2) + points),
            text(" off the average rating")),
        p("Each complaint costs "
                + decimal(each.value(), 2)
                + " ("
                + decimal(each.low(), 2)
                + " to "
                + decimal(each.high(), 2)
                + ")")
            .withClass("muted"));
  }

  Optional<PageSection> praise() {
    List<DomContent> entries =
        tallies.stream()
            .filter(tally -> tally.praising() > 0)
            .sorted(
                Comparator.<Tally, Boolean>comparing(tally -> summary.isGeneral(tally.aspect()))
                    .thenComparingLong(tally -> tally.complaining() - tally.praising()))
            .<DomContent>map(
                tally ->
                    li(
                            div(
                                h3(bdi(summary.label(tally.aspect()))),
                                reviews(tally.praising(), tally, "praise"),
                                p("Complaining: " + count(tally.complaining())).withClass("muted")),
                            WordingMarkup.PRAISE.folded(tally.praise()))
                        .withClass("entry"))
            .toList();
    return entries.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new PageSection(
                "praise",
                "Top praise",
                "Where praise most outnumbers complaints.",
                div(Lists.folded(entries, TOP_PRAISE, "more aspect")).withClass("card")));
  }
}
