package dev.lexicon.eval.internal.page;

import dev.lexicon.core.internal.text.GroupWords;
import java.util.BitSet;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the people's names and street addresses that are plain to see in a quotation. */
final class PeopleMasks {
  private static final String WORD = "\\p{Lu}\\p{Ll}[\\p{L}-]{0,30}+";
  private static final String START = "(?<![\\p{L}\\p{N}])";

  /** A capitalised word, and the next if that could be a surname. */
  private static final Pattern NAME =
      Pattern.compile(START + "(?=((" + WORD + ")(?: " + WORD + ")?))");

  private static final Pattern TITLED =
      Pattern.compile(
          START
              + "(?:(?:Mrs?|Ms|Mx|Dr|Sra?|Srta|Mme|Mlle|Sig|Dhr|Mevr)\\.?|Herrn?|Frau|Monsieur|Madame"
              + "|Señora?|Signora?|[Mm]y name is) ("
              + (WORD + "(?: " + WORD + ")?)"));

  private static final Pattern STREET =
      Pattern.compile(
          START
              + ("(\\d{1,4}[a-zA-Z]?,? (?:" + WORD + " ){1,3}")
              + "(?:St|Street|Rd|Road|Ave|Avenue|Lane|Ln|Drive|Blvd|Boulevard|Close|Court|Terrace)"
              + "|\\d{1,4},? (?i:rue|avenue|boulevard|impasse)(?: \\p{Ll}{2,3}){0,2}(?: "
              + WORD
              + "){1,3}"
              + "|(?:Calle|Avenida|Rua|Via|Viale|Piazza)(?: \\p{Ll}{2,5}){0,2}(?: "
              + WORD
              + "){1,3},? \\d{1,4}"
              + "|\\p{Lu}[\\p{L}-]{2,30}? ?(?i:straße|strasse|str\\.|weg|gasse|allee|straat|laan|gracht) \\d{1,4}[a-z]?"
              + ")(?![\\p{L}\\p{N}])");

  private PeopleMasks() {}

  /** Sets the chars to hide. */
  static void add(String text, BitSet hidden) {
    for (Matcher name = NAME.matcher(text); name.find(); ) {
      if (GroupWords.people().contains(name.group(2).toLowerCase(Locale.ROOT))) {
        hidden.set(name.start(1), name.end(1));
      }
    }
    for (Pattern pattern : new Pattern[] {TITLED, STREET}) {
      pattern.matcher(text).results().forEach(found -> hidden.set(found.start(1), found.end(1)));
    }
  }
}
