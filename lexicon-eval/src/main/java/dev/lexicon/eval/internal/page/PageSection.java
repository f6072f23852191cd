package dev.lexicon.eval.internal.page;

import static j2html.TagCreator.*;

import j2html.tags.DomContent;

/** A part of the page that its menu links to. */
record PageSection(String id, String title, String caption, DomContent body) {
  DomContent markup() {
    return section(h2(title))
        .withId(id)
        .condWith(!caption.isEmpty(), p(caption).withClass("caption"))
        .with(body, text("\n"));
  }
}
