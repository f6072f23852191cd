package dev.lexicon.eval.insight;

import static dev.lexicon.eval.internal.html.Figures.count;
import static dev.lexicon.eval.internal.tally.Counts.ALL;
import static j2html.TagCreator.*;

import dev.lexicon.eval.internal.page.PageSection;
import dev.lexicon.eval.internal.plot.TrendPlot;
import dev.lexicon.eval.internal.tally.Contrast;
import dev.lexicon.eval.internal.tally.Counts;
import dev.lexicon.eval.internal.tally.Slice;
import dev.lexicon.eval.internal.tally.Topic;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The page's changes and trends. */
record TimeSections(Summary insights, Survey.Result survey) {
  private static final int TOP_CHANGES = 3;
  private static final int TRENDS = 6;
  private static final int MAX_BARS = 60;

  PageSection changes() {
    DomContent body =
        survey.changes().isEmpty()
            ? p("No change" + Lists.NOTHING_CLEAR).withClass("card")
            : each(changes(true), changes(false));
    return new PageSection(
        "changes",
        "What changed",
        survey.changes().isEmpty()
            ? ""
            : "The clearest first. Only changes that neither chance nor longer or shorter reviews explain.",
        body);
  }

  private DomContent changes(boolean worse) {
    List<Survey.Found> all =
        survey.changes().stream().filter(found -> found.finding().worse() == worse).toList();
    return Lists.findings(all, this::change, TOP_CHANGES, worse ? "more rise" : "more fall");
  }

  private DomContent change(Survey.Found found) {
    Finding finding = found.finding();
    Contrast contrast = found.contrast();
    int[] periods = periods(contrast.group());
    boolean lasts = contrast.last() == periods[periods.length - 1];
    String when =
        lasts && finding.periods().size() > 1
            ? "since " + finding.periods().get(0)
            : (finding.periods().size() > 1 ? "from " : "in ") + Period.name(finding.periods());
    String among =
        contrast.group() == Counts.NONE ? ", in reviews with no " + survey.axes().field : "";
    String side = finding.worse() ? "neg" : "pos";
    return li(
            div(
                Lists.statement(
                    finding, insights, survey.axes(), " " + when + among, " at other times"),
                iff(lasts, p("This includes its latest reviews.").withClass("muted")),
                iff(finding.worse(), WordingMarkup.COMPLAINTS.folded(finding.complaints()))),
            plot(
                contrast.topic(),
                contrast.group(),
                contrast.first(),
                period -> contrast.holds(contrast.group(), period) ? side : "nil"))
        .withClass("entry change");
  }

  PageSection trends() {
    Counts counts = survey.counts();
    List<DomContent> plots =
        insights.aspects().stream()
            .filter(aspect -> insights.tally(aspect).complaining() > 0)
            .<DomContent>map(
                aspect ->
                    figure(
                            h3(bdi(insights.label(aspect))),
                            plot(
                                counts.whole(counts.indexOf(aspect)),
                                ALL,
                                Integer.MAX_VALUE,
                                period -> "neg"))
                        .withClass("card"))
            .toList();
    int shown = Math.min(TRENDS, plots.size());
    return new PageSection(
        "trends",
        "Trends",
        ("The share of each "
                + survey.axes().unit.name().toLowerCase(Locale.ROOT)
                + "'s reviews that complain. ")
            + "Lines show the margin of error, and × stands for too few reviews."
            + (insights.groups().isEmpty()
                ? ""
                : " These bars move with the mix of groups too; the changes above do not."),
        each(
            div().with(plots.subList(0, shown)).withClass("plots"),
            iff(
                plots.size() > shown,
                details(
                    summary(count(plots.size() - shown, "more aspect")),
                    div().with(plots.subList(shown, plots.size())).withClass("plots")))));
  }

  /** Returns the periods from a group's first review to its last. */
  private int[] periods(int group) {
    int[] filled =
        IntStream.range(0, insights.periods().size())
            .filter(period -> survey.counts().slice(group, period).reviews() > 0)
            .toArray();
    return IntStream.rangeClosed(filled[0], filled[filled.length - 1]).toArray();
  }

  /** Of very many periods it draws those around {@code focus}. */
  private DomContent plot(Topic topic, int group, int focus, IntFunction<String> style) {
    int[] periods = periods(group);
    int from = Math.max(0, Math.min(periods.length - MAX_BARS, focus - periods[0] - MAX_BARS / 2));
    List<TrendPlot.Bar> bars = new ArrayList<>();
    for (int i = from; i < Math.min(periods.length, from + MAX_BARS); i++) {
      Slice slice = survey.counts().slice(group, periods[i]);
      bars.add(
          new TrendPlot.Bar(
              insights.periods().get(periods[i]).toString(),
              Summary.share(slice.count(topic), slice.reviews()).orElse(null),
              style.apply(periods[i]),
              count(slice.count(topic)) + " of " + count(slice.reviews(), "review")));
    }
    String subject =
        topic.isLoose() ? "" : " about " + survey.counts().aspects().get(topic.aspect());
    return TrendPlot.draw("Complaints" + subject + " over time", bars);
  }
}
