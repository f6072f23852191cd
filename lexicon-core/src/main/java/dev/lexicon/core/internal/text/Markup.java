package dev.lexicon.core.internal.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;

/** Removes HTML tags and decodes entities in one text, and remembers where the rest came from. */
final class Markup {
  // Unlisted names stay text, so "<sigh>" keeps its word.
  private static final Set<String> INLINE =
      Set.of(
          "a abbr b big cite code del em font i ins mark s small span strike strong sub sup tt u wbr"
              .split(" "));
  private static final Set<String> BREAKING =
      Set.of(
          ("article blockquote body br button center dd div dl dt embed footer form h1 h2 h3 h4 h5"
                  + " h6 head header hr html iframe img input label li link meta noscript o:p object"
                  + " ol option p pre script section select style table tbody td th thead title tr"
                  + " ul video !doctype ?xml")
              .split(" "));

  private final String source;
  private final char[] text;
  private int written;
  private boolean unclosedBlock;

  // Pairs: from this index of the stripped text on, the source is that many chars ahead.
  private int[] shifts = new int[16];
  private int shiftCount;

  /** {@code text} holds a copy of {@code source}, and is rewritten in place. */
  Markup(String source, char[] text) {
    this.source = source;
    this.text = text;
  }

  /** Strips the text and returns its new length. */
  int strip() {
    int read = 0;
    int tag = source.indexOf('<');
    int entity = source.indexOf('&');
    while (tag >= 0 || entity >= 0) {
      int at = tag < 0 || (entity >= 0 && entity < tag) ? entity : tag;
      copy(read, at);
      read = at == tag ? tag(at) : entity(at);
      if (read == at) {
        text[written++] = source.charAt(read++);
      } else {
        if (shiftCount == shifts.length) {
          shifts = Arrays.copyOf(shifts, 2 * shiftCount);
        }
        shifts[shiftCount++] = written;
        shifts[shiftCount++] = read - written;
      }
      tag = tag >= 0 && tag < read ? source.indexOf('<', read) : tag;
      entity = entity >= 0 && entity < read ? source.indexOf('&', read) : entity;
    }
    copy(read, source.length());
    return written;
  }

  /** Turns ascending start and end offsets in the stripped text into offsets in the source. */
  void restore(int[] offsets, int count) {
    int next = 0;
    int shift = 0;
    int passed = -1;
    for (int i = 0; i < count; i++) {
      boolean isEnd = i % 2 == 1;
      // An end takes in the entity that it follows, but not the tags after its last letter.
      while (next < shiftCount && shifts[next] <= offsets[i]) {
        boolean decoded = source.charAt(shifts[next] + shifts[next + 1] - 1) == ';';
        if (isEnd && shifts[next] == offsets[i] && (!decoded || passed == offsets[i])) {
          break;
        }
        passed = shifts[next];
        shift = shifts[next + 1];
        next += 2;
      }
      offsets[i] += shift;
    }
  }

  private void copy(int from, int to) {
    source.getChars(from, to, text, written);
    written += to - from;
  }

  private int tag(int start) {
    if (source.startsWith("<!--", start)) {
      return skipBlock(start, start + 4, '-', "-->");
    }
    int name = source.startsWith("</", start) ? start + 2 : start + 1;
    int end = name;
    while (end < source.length()
        && end < name + 12
        && " \t\r\n/><".indexOf(source.charAt(end)) < 0) {
      end++;
    }
    String element = source.substring(name, end).toLowerCase(Locale.ROOT);
    boolean inline = INLINE.contains(element);
    if (!inline && !BREAKING.contains(element)) {
      return start;
    }
    int nameEnd = end;
    boolean attributes = false;
    for (; end < source.length() && source.charAt(end) != '>'; end++) {
      if (source.charAt(end) == '<') {
        return start;
      }
      attributes |= source.charAt(end) == '=';
    }
    // "<a bit slow>" is an aside, not a link.
    if (end == source.length() || (inline && !attributes && end > nameEnd + 2)) {
      return start;
    }
    if (!inline) {
      text[written++] = Chars.PARAGRAPH;
    }
    boolean code = name == start + 1 && (element.equals("script") || element.equals("style"));
    return code ? skipBlock(end + 1, end + 1, '<', "</" + element + ">") : end + 1;
  }

  private int skipBlock(int otherwise, int from, char first, String closing) {
    int at = unclosedBlock ? -1 : source.indexOf(first, from);
    for (; at >= 0; at = source.indexOf(first, at + 1)) {
      if (source.regionMatches(true, at, closing, 0, closing.length())) {
        return at + closing.length();
      }
    }
    unclosedBlock = true; // Searching again for every opening would be quadratic.
    return otherwise;
  }

  private int entity(int start) {
    // Exports often escape twice, as in "&amp;quot;".
    int decoded = 0;
    int end = start;
    for (int name = start + 1; decoded == 0 || decoded == '&'; name = end) {
      int semicolon = name;
      int limit = Math.min(source.length(), name + Entities.MAX_NAME);
      while (semicolon < limit && source.charAt(semicolon) != ';') {
        semicolon++;
      }
      int codePoint = semicolon < limit ? Entities.decode(source.substring(name, semicolon)) : 0;
      if (codePoint == 0) {
        break;
      }
      decoded = codePoint;
      end = semicolon + 1;
    }
    if (decoded != 0) {
      written += Character.toChars(decoded, text, written);
    }
    return end;
  }
}
