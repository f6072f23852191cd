package dev.lexicon.eval.internal.html;

import java.util.ArrayDeque;
import java.util.Deque;

/** Builds HTML or SVG. Text and attribute values are always escaped. */
public final class Html {
  private final StringBuilder out = new StringBuilder();
  private final Deque<String> open = new ArrayDeque<>();

  /** Opens an element; attributes are names and values in turn. */
  public Html open(String tag, Object... attributes) {
    open.push(tag);
    return single(tag, attributes);
  }

  /** Writes an element that has no end tag, such as {@code input}. */
  public Html single(String tag, Object... attributes) {
    out.append('<').append(tag);
    for (int i = 0; i < attributes.length; i += 2) {
      Object value = attributes[i + 1];
      out.append(' ').append(attributes[i]).append("=\"");
      text(value instanceof Double number ? Figures.coordinate(number) : value.toString());
      out.append('"');
    }
    out.append('>');
    return this;
  }

  /** Closes the element opened last. */
  public Html close() {
    out.append("</").append(open.pop()).append('>');
    return this;
  }

  /** Writes an element that holds only text. */
  public Html element(String tag, String text, Object... attributes) {
    return open(tag, attributes).text(text).close();
  }

  /** Writes text. */
  public Html text(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '&' -> out.append("&amp;");
        case '<' -> out.append("&lt;");
        case '>' -> out.append("&gt;");
        case '"' -> out.append("&quot;");
        default -> out.append(Character.isISOControl(c) && c != '\n' && c != '\t' ? ' ' : c);
      }
    }
    return this;
  }

  /** Writes the library's own style sheet or script as it is. Never pass it users' text. */
  public Html verbatim(String markup) {
    out.append(markup);
    return this;
  }

  @Override
  public String toString() {
    return out.toString();
  }
}
