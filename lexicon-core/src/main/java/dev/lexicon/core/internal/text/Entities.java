package dev.lexicon.core.internal.text;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * HTML's numeric character references, and the named ones that occur in prose. Not a library's,
 * which either misses the "&amp; eacute;" of real exports or takes "&amp; phone;" for a symbol.
 */
final class Entities {
  static final int MAX_NAME = 10;

  /** The names of U+00A0 to U+00FF, in order. */
  private static final String LATIN_1 =
      "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn"
          + " sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest"
          + " Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave"
          + " Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave"
          + " Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig"
          + " ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute"
          + " ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";

  /** Each is the character, then its name. */
  private static final String OTHERS =
      "&amp <lt >gt \"quot 'apos ‘lsquo ’rsquo ‚sbquo “ldquo ”rdquo „bdquo –ndash —mdash …hellip"
          + " •bull €euro ™trade ♥hearts ŒOElig œoelig ŠScaron šscaron \u2002ensp \u2003emsp"
          + " \u2009thinsp \u200czwnj \u200dzwj";

  /** HTML reads references 128 to 159 as Windows-1252. */
  private static final String WINDOWS = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

  private static final Map<String, Character> NAMED = new HashMap<>();

  static {
    char next = 0xA0;
    for (String name : LATIN_1.split(" ", -1)) {
      NAMED.put(name, next++);
    }
    for (String pair : OTHERS.split(" ", -1)) {
      NAMED.put(pair.substring(1), pair.charAt(0));
    }
  }

  private Entities() {}

  /** Returns the code point for what stands between "&amp;" and ";", or 0 for none. */
  static int decode(String reference) {
    String name = reference.indexOf(' ') < 0 ? reference : reference.replace(" ", "");
    if (!name.startsWith("#")) {
      Character named = NAMED.getOrDefault(name, NAMED.get(name.toLowerCase(Locale.ROOT)));
      return named == null ? 0 : named;
    }
    int radix = name.startsWith("#x") || name.startsWith("#X") ? 16 : 10;
    int value = 0;
    for (int i = radix == 16 ? 2 : 1; i < name.length(); i++) {
      int digit = Character.digit(name.charAt(i), radix);
      value = value * radix + digit;
      if (digit < 0 || value > Character.MAX_CODE_POINT) {
        return 0;
      }
    }
    return value >= 128 && value < 160 ? WINDOWS.charAt(value - 128) : value;
  }
}
