package dev.lexicon.eval.insight;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.text.GroupWords;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.Token;
import dev.lexicon.core.text.WordList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds the words that may be people's names. No list holds every name, but a word's neighbours and
 * the corpus's other uses of it show most.
 */
final class Names {
  /** A capitalised word that fewer reviews have is taken for a name. */
  private static final int MIN_REVIEWS = 3;

  private static final Pattern WITHIN_A_CLAUSE = Pattern.compile("[ ,(\"“]+");

  private final TextRules rules;
  private final EncodedCorpus corpus;
  private final Lexicon lexicon;
  private final Set<String> terms = new HashSet<>();

  /** Words that are a name only where their neighbours say so. */
  private final Set<String> known = new HashSet<>();

  Names(Corpus reviews, AspectScorer byAspect) {
    rules = reviews.rules();
    corpus = Internals.encoded(reviews);
    lexicon = byAspect.lexicon();
    for (String aspect : byAspect.aspects().names()) {
      byAspect.aspects().terms(aspect).forEach(term -> terms.addAll(List.of(term.split(" ", -1))));
    }
    known.addAll(terms);
    known.addAll(rules.words(WordList.STOP_WORDS));
    known.addAll(rules.words(WordList.NEGATORS));
    lexicon.opinions().forEach(opinion -> known.add(opinion.term()));
  }

  /** Returns whether the corpus writes a word as names are written. */
  boolean isName(String word) {
    return corpus.vocabulary().names().isName(corpus.vocabulary().id(word));
  }

  /** Returns the chars to hide in a sentence. */
  BitSet in(String sentence) {
    BitSet hidden = new BitSet();
    List<Token> tokens = rules.tokenize(sentence);
    Token before = new Token("", 0, 0);
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      String word = token.text().replaceFirst("'s$", "");
      String written = sentence.substring(token.start(), token.end());
      String gap = sentence.substring(Math.min(before.end(), token.start()), token.start());
      boolean continues = gap.equals(" ") && hidden.get(before.start());
      boolean led =
          continues
              || is(before.text(), WordList.NAME_TITLES)
              || (is(before.text(), WordList.NAME_LEADS) && WITHIN_A_CLAUSE.matcher(gap).matches());
      boolean acts = i + 1 < tokens.size() && is(tokens.get(i + 1).text(), WordList.NAME_VERBS);
      boolean listed = is(word, WordList.NAMES) || is(word, WordList.POSSIBLE_NAMES);
      boolean capital = Character.isUpperCase(written.charAt(0));
      boolean name =
          (capital && listed && (led || acts))
              || (capital && led && !isShouted(written) && !isBrand(word))
              || (capital && isRare(token, word) && !is(before.text(), WordList.ARTICLES))
              || (!known.contains(word)
                  && (isName(word) || isName(token.text()) || GroupWords.people().contains(word)));
      if (name) {
        hidden.set(continues ? before.end() : token.start(), token.end());
      }
      before = token;
    }
    return hidden;
  }

  private boolean is(String word, WordList list) {
    return rules.words(list).contains(word);
  }

  private static boolean isShouted(String written) {
    return written.startsWith("I'") || written.chars().noneMatch(Character::isLowerCase);
  }

  private boolean isBrand(String word) {
    return terms.contains(word) && isName(word);
  }

  private boolean isRare(Token token, String word) {
    return corpus.reviewsWith(corpus.vocabulary().id(token.text())) < MIN_REVIEWS
        && !known.contains(word)
        && lexicon.entry(word).isEmpty();
  }
}
