package dev.lexicon.eval.internal.page;

import dev.lexicon.eval.internal.html.Html;
import java.util.List;
import java.util.function.Consumer;

/** Markup that several sections share. */
final class FoldedList {
  private FoldedList() {}

  /** Writes a titled list whose items after the first {@code shown} are folded away. */
  static <T> void card(Html html, String title, List<T> items, int shown, Consumer<T> writer) {
    html.open("div", "class", "card").element("h3", title);
    if (items.isEmpty()) {
      html.element("p", "None.", "class", "muted");
    }
    items(html, items.subList(0, Math.min(shown, items.size())), writer);
    if (items.size() > shown) {
      html.open("details").element("summary", items.size() - shown + " more");
      items(html, items.subList(shown, items.size()), writer);
      html.close();
    }
    html.close();
  }

  private static <T> void items(Html html, List<T> items, Consumer<T> writer) {
    html.open("ul");
    for (T item : items) {
      html.open("li");
      writer.accept(item);
      html.close();
    }
    html.close();
  }
}
