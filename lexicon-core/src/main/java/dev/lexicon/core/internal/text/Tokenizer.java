package dev.lexicon.core.internal.text;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Turns text into token ids, in time linear in its length. Immutable and thread-safe. */
public final class Tokenizer implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final Set<String> UNSPACED = Set.of("zh", "ja", "th", "lo", "km", "my");

  /** Words near which an address may be written with gaps, as it may near a stray {@code @}. */
  private static final List<String> ADDRESS_HINTS =
      List.of("com", "org", "dot", "www", "http", "https", "gmail", "hotmail");

  /** The copy of a longer text is let go at once, to leave the heap to what comes next. */
  private static final int MAX_KEPT_CHARS = 1 << 20;

  final boolean turkic;
  final boolean segmentsByDictionary;
  final Set<String> elisions;
  final Set<String> negations;
  final Map<String, String> spellings;
  final List<String> splitEndings;
  final String tagMarks;
  final String joinedSigns;
  final Set<String> domains;
  final List<String> addressHints;
  final Set<String> articles;
  final Set<String> titles;
  final Set<String> nameVerbs;
  final HanNames hanNames;
  final Glyphs glyphs;
  private final Escapes escapes;
  private final MailParts mail;
  private final Set<String> usedLists = new HashSet<>();

  /**
   * Makes the tokenizer for a language.
   *
   * @param lists the word lists, by their names in a lexicon file
   */
  public Tokenizer(Locale language, Map<String, Set<String>> lists) {
    String code = language.getLanguage();
    turkic = code.equals("tr") || code.equals("az");
    segmentsByDictionary = UNSPACED.contains(code);
    spellings = LanguageData.pairs(list(lists, "spellings"));
    elisions = Set.copyOf(list(lists, "elisions"));
    // In unspaced scripts a negator is cut from its neighbour, except in an idiom.
    negations = new HashSet<>(list(lists, "negators"));
    negations.addAll(list(lists, "negation-idioms"));
    splitEndings = List.copyOf(list(lists, "split-endings"));
    tagMarks = String.join("", list(lists, "tag-marks"));
    joinedSigns = String.join("", list(lists, "joined-signs"));
    // Set.copyOf would pile the hashes of two-letter words into long runs.
    domains = new HashSet<>(list(lists, "domains"));
    Set<String> functionWords = new HashSet<>(advice(lists, "stop-words"));
    functionWords.addAll(list(lists, "negators"));
    addressHints = new ArrayList<>(domains.isEmpty() ? List.of() : ADDRESS_HINTS);
    addressHints.removeAll(functionWords); // "Com" is Portuguese.
    addressHints.removeAll(splitEndings);
    articles = Set.copyOf(advice(lists, "articles"));
    titles = advice(lists, "name-titles");
    nameVerbs = advice(lists, "name-verbs");
    hanNames =
        segmentsByDictionary
            ? new HanNames(
                list(lists, "name-titles"),
                list(lists, "possible-names"),
                list(lists, "name-leads"))
            : new HanNames(Set.of(), Set.of(), Set.of());
    glyphs = new Glyphs(list(lists, "short-codes"), list(lists, "stars"));
    escapes = new Escapes(String.join("", list(lists, "escaped-breaks")));
    mail =
        new MailParts(
            String.join("", list(lists, "quote-marks")),
            list(lists, "reply-headers"),
            list(lists, "sign-offs"),
            list(lists, "disclaimers"),
            functionWords);
  }

  private Set<String> list(Map<String, Set<String>> lists, String name) {
    usedLists.add(name);
    return lists.getOrDefault(name, Set.of());
  }

  /** Returns a list that changes tokens too seldom to be a reason for reading a corpus again. */
  private static Set<String> advice(Map<String, Set<String>> lists, String name) {
    return lists.getOrDefault(name, Set.of());
  }

  /** Returns whether the tokens depend on the list of this name. */
  public boolean uses(String list) {
    return usedLists.contains(list) && (segmentsByDictionary || !list.startsWith("negat"));
  }

  /** Returns a vocabulary that holds only this language's split endings and variant spellings. */
  public Vocabulary newVocabulary() {
    Vocabulary vocabulary = withEndings(64);
    for (Map.Entry<String, String> spelling : spellings.entrySet()) {
      vocabulary.alias(spelling.getKey(), spelling.getValue());
    }
    return vocabulary;
  }

  /** Endings and hints take the lowest ids, so that one comparison tells them from other words. */
  Vocabulary withEndings(int expected) {
    Vocabulary vocabulary = new Vocabulary(expected);
    for (String ending : splitEndings) {
      vocabulary.add(ending);
    }
    for (String hint : addressHints) {
      vocabulary.add(hint);
    }
    return vocabulary;
  }

  /** Tokenises {@code text}, adding new words to the vocabulary. */
  public void encode(String text, Vocabulary growing, Tokens out) {
    tokenize(text, growing, true, out);
  }

  /** Tokenises {@code text}, leaving the vocabulary as it is. */
  public void lookUp(String text, Vocabulary frozen, Tokens out) {
    tokenize(text, frozen, false, out);
  }

  /** Returns a single word in normal form, without cutting it into tokens. */
  public String fold(String word) {
    char[] folded = new char[Folding.MAX_WORD];
    int length = Folding.fold(word.toCharArray(), 0, word.length(), turkic, folded);
    return length < 0 ? word : new String(folded, 0, Folding.shortenRuns(folded, length, 2));
  }

  private void tokenize(String text, Vocabulary vocabulary, boolean grow, Tokens out) {
    int length = text.length();
    if (out.text.length < length + Scan.PADDING) {
      out.text = new char[length + Math.min(length, 4096) + Scan.PADDING];
    }
    text.getChars(0, length, out.text, 0);
    out.clear(length);
    Markup markup =
        text.indexOf('<') < 0 && text.indexOf('&') < 0 ? null : new Markup(text, out.text);
    int stripped = markup == null ? length : markup.strip();
    boolean hasLines = text.indexOf('\\') >= 0 && escapes.toLineBreaks(out.text, stripped);
    if (hasLines || text.indexOf('\n') >= 0) {
      mail.blankOut(out.text, stripped);
    }
    Scan scan = new Scan(this, stripped, vocabulary, grow, out);
    scan.run();
    if (scan.closeUpAddresses()) {
      out.clear(length);
      new Scan(this, stripped, vocabulary, grow, out).run();
    }
    if (markup != null) {
      out.restoreOffsets(markup);
    }
    if (length > MAX_KEPT_CHARS) {
      out.text = new char[0];
    }
  }
}
