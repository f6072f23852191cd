package dev.lexicon.eval.internal.page;

import static j2html.TagCreator.*;

import j2html.tags.DomContent;
import java.util.List;

/** A titled list, whose later items are folded away. */
final class FoldedList {
  private FoldedList() {}

  static DomContent of(String title, List<DomContent> items, int shown) {
    List<DomContent> first = items.subList(0, Math.min(shown, items.size()));
    List<DomContent> rest = items.subList(first.size(), items.size());
    return div(h3(title), first.isEmpty() ? p("None.").withClass("muted") : ul().with(first))
        .condWith(!rest.isEmpty(), details(summary(rest.size() + " more"), ul().with(rest)))
        .withClass("card");
  }
}
