package dev.lexicon.eval.internal.page;

import static j2html.TagCreator.*;

import j2html.tags.DomContent;
import java.util.List;

/** A part of the page that its menu links to. */
public record PageSection(String id, String title, String caption, DomContent body) {
  /** Returns a menu of links to some sections. */
  public static DomContent menu(List<PageSection> sections) {
    return nav(each(sections, section -> a(section.title()).withHref("#" + section.id())));
  }

  public DomContent markup() {
    return section(h2(title))
        .withId(id)
        .condWith(!caption.isEmpty(), p(caption).withClass("caption"))
        .with(body, text("\n"));
  }
}
