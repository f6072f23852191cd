package dev.lexicon.eval.insight;

import static dev.lexicon.eval.internal.html.Figures.count;
import static dev.lexicon.eval.internal.html.Figures.percent;
import static j2html.TagCreator.*;

import j2html.tags.DomContent;
import java.util.List;
import java.util.function.Function;

/** What the page's lists have in common. */
final class Lists {
  static final String NOTHING_CLEAR =
      " is larger than chance could explain. With few reviews, only a large one would show.";

  private static final int MAX_FINDINGS = 30;
  private static final int MAX_TWINS = 3;

  private Lists() {}

  /** Returns a list whose later entries are folded away. */
  static DomContent folded(List<DomContent> entries, int shown, String more) {
    List<DomContent> rest = entries.stream().skip(shown).toList();
    return each(
        ul().with(entries.stream().limit(shown)),
        iff(!rest.isEmpty(), details(summary(count(rest.size(), more)), ul().with(rest))));
  }

  /** Returns a card with the first of some findings, or nothing if there are none. */
  static <T> DomContent findings(
      List<T> all, Function<T, DomContent> entry, int shown, String more) {
    return all.isEmpty()
        ? each()
        : div(folded(all.stream().limit(MAX_FINDINGS).map(entry).toList(), shown, more))
            .condWith(
                all.size() > MAX_FINDINGS,
                p("The CSV of findings has all " + count(all.size()) + ".").withClass("muted"))
            .withClass("card");
  }

  /** Names the other groups that have most of their reviews in common with a finding's. */
  private static DomContent twins(Finding finding, Axes axes) {
    List<String> twins =
        finding.group().stream()
            .flatMap(
                group ->
                    axes.groups.stream()
                        .filter(
                            other ->
                                !other.equals(group)
                                    && axes.family(other).equals(axes.family(group))))
            .toList();
    return iff(
        !twins.isEmpty(),
        p("It shares most of its reviews with "
                + String.join(", ", twins.stream().limit(MAX_TWINS).toList())
                + (twins.size() > MAX_TWINS ? " and others." : "."))
            .withClass("muted"));
  }

  private static DomContent subject(Finding finding, Summary summary) {
    String aspect = finding.aspect();
    return finding
        .word()
        .map(
            word ->
                each(
                    text(" complaints that say “"),
                    bdi(word),
                    text("”"),
                    aspect.isEmpty() || aspect.equalsIgnoreCase(word)
                        ? each()
                        : each(text(" ("), bdi(summary.label(aspect)), text(")"))))
        .orElseGet(() -> each(text(" complaints about "), bdi(summary.label(aspect))));
  }

  /** Says what was found, and the two shares. */
  static DomContent statement(
      Finding finding, Summary summary, Axes axes, String when, String elsewhere) {
    return each(
        h3(
            span(finding.worse() ? "▲ " : "▼ ").withClass(finding.worse() ? "neg" : "pos"),
            finding.group().map(group -> each(bdi(group), text(": "))).orElse(each()),
            text(
                finding.group().isPresent()
                    ? (finding.worse() ? "more" : "fewer")
                    : (finding.worse() ? "More" : "Fewer")),
            subject(finding, summary),
            text(when)),
        p(
            b(percent(finding.share().value())),
            text(
                " of reviews ("
                    + count(finding.complaining())
                    + " of "
                    + count(finding.reviews())
                    + "), against "),
            b(percent(finding.usualShare())),
            text(elsewhere)),
        twins(finding, axes));
  }
}
