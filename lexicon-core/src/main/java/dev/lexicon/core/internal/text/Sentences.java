package dev.lexicon.core.internal.text;

import java.util.Set;

/** Tells the clause ends that also end a sentence. */
public final class Sentences {
  private static final String STOPS = ".!?…。！？｡؟।";
  private static final String BREAKS = "\n\r<\u2029";
  private static final Set<String> TITLES =
      Set.of("Mr", "Mrs", "Ms", "Dr", "St", "vs", "Sr", "Sra");

  private static final int LONGEST_TITLE = 3;

  private Sentences() {}

  /** Returns the index after the last token of the sentence that starts at token {@code from}. */
  public static int end(String text, Tokens tokens, int from) {
    for (int i = from + 1; i < tokens.size() - 1; i++) {
      if (Vocabulary.endsClause(tokens.ids()[i]) && endsSentence(text, tokens, i)) {
        return i + 1;
      }
    }
    return tokens.size();
  }

  /** Returns where in the text a sentence with this first token starts, opening marks included. */
  public static int startOffset(String text, Tokens tokens, int first, int earliest) {
    int start = tokens.start(first);
    while (start > earliest && "(\"“„‘'«¡¿".indexOf(text.charAt(start - 1)) >= 0) {
      start--;
    }
    return start;
  }

  /** Returns where in the text a sentence with this last token ends, its full stop included. */
  public static int endOffset(String text, Tokens tokens, int last) {
    if (!Vocabulary.endsClause(tokens.ids()[last])) {
      return tokens.end(last);
    }
    int end = tokens.end(last - 1);
    while (end < text.length() && (STOPS + ")\"”'’").indexOf(text.charAt(end)) >= 0) {
      end++;
    }
    return end;
  }

  private static boolean endsSentence(String text, Tokens tokens, int boundary) {
    int gap = tokens.end(boundary - 1);
    String word =
        text.substring(
            gap - tokens.start(boundary - 1) > LONGEST_TITLE ? gap : tokens.start(boundary - 1),
            gap);
    boolean initial =
        word.length() == 1 && Chars.isAsciiLetter(word.charAt(0)) && !word.equals("I");
    if (text.startsWith(".", gap) && (initial || TITLES.contains(word))) {
      return false;
    }
    for (int i = gap; i < tokens.start(boundary + 1); i++) {
      if (STOPS.indexOf(text.charAt(i)) >= 0 || BREAKS.indexOf(text.charAt(i)) >= 0) {
        return true;
      }
    }
    return false;
  }
}
