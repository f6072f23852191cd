package dev.lexicon.core.tools;

import java.util.regex.Pattern;

/** Recognises the words on which VADER's rules act, in vaderSentiment 3.3 or in NLTK. */
final class VaderWords {
  private static final Pattern NEGATOR =
      Pattern.compile(
          ".*n't.*|no(|ne|pe|r|t|thing|where)|ne(ither|ver)|cannot|despite|least|rarely|seldom|uhuh|without"
              + "|(ai|are|ca|could|dare|did|do|does|had|has|have|is|might|must|need|ought|sha|should|was|were|wo|would)nt");

  private static final Pattern BOOSTER =
      Pattern.compile(
          "(absolute|amazing|awful|bare|complete|decided|deep|entire|especial|fabulous|ful|great|hard|high|huge"
              + "|intense|part|particular|pure|real|remarkab|substantial|thorough|unbelievab|unusual)ly"
              + "|(enormous|exceptional|extreme|major|marginal|occasional|scarce|slight|total|tremendous|utter)(ly)?"
              + "|(considerab|incredib)l[ey]|(flipp|frack|frick|frigg|fuck|fugg)ing?|(kind|sort)(a|of)"
              + "|almost|effing|hella|less|little|more|most|quite|so|somewhat|uber|very");

  private VaderWords() {}

  static boolean negates(String word) {
    return NEGATOR.matcher(word).matches();
  }

  static boolean boosts(String word) {
    return BOOSTER.matcher(word).matches();
  }
}
