package dev.lexicon.core.internal.term;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** The keys of a lexicon. */
public final class Terms {
  /** Alphabetical by UTF-16 code unit, each negated form right after its plain one. */
  public static final Comparator<String> ORDER = new Order();

  private Terms() {}

  /** Returns a key in normal form; empty if it cannot be one. */
  public static String normalise(String key, TextRules rules) {
    String stripped = Frame.tidied(key.strip());
    Frame frame = Frame.of(stripped);
    String framed = frame == null ? "" : rules.normalize(frame.wordOf(stripped));
    if (frame != null && !framed.isEmpty() && framed.indexOf(' ') < 0) {
      return frame.around(framed);
    }
    int prefix = Entry.NEGATED.length() - 1; // The space after it may be left out.
    if (!stripped.startsWith("[")
        || stripped.length() == prefix
        || !stripped.regionMatches(true, 0, Entry.NEGATED, 0, prefix)) {
      return rules.normalize(stripped);
    }
    String words = rules.normalize(stripped.substring(prefix));
    return words.isEmpty() ? "" : Entry.NEGATED + words;
  }

  /** Returns a key in normal form, or says why it cannot be one. */
  public static String checked(String key, TextRules rules) {
    String term = normalise(key, rules);
    if (term.isEmpty()) {
      boolean masked = key.codePoints().anyMatch(Character::isLetterOrDigit);
      throw new IllegalArgumentException(
          masked
              ? "a term cannot hold an e-mail address, a URL, a long number or an over-long word"
              : "a term needs a word, emoji or emoticon, but got \""
                  + key.substring(0, Math.min(key.length(), 30))
                  + "\"");
    }
    if (term.length() > TermTable.MAX_WORDS && words(term).length > TermTable.MAX_WORDS) {
      throw new IllegalArgumentException(
          "a phrase can have " + TermTable.MAX_WORDS + " words, not " + words(term).length);
    }
    return term;
  }

  /** Refuses a polarity for a normalised key that can only be a cue. */
  public static void requirePinnable(String term) {
    if (Frame.of(term) != null) {
      throw new IllegalArgumentException(
          "\""
              + term
              + "\" is a cue beside an opinion, and cannot have a polarity; remove it, or pin its word");
    }
  }

  /** Returns the words of a normalised key, without its negation or its frame. */
  public static String[] words(String term) {
    Frame frame = Frame.of(term);
    String words = frame == null ? term.substring(wordsStart(term)) : frame.wordOf(term);
    int space = words.indexOf(' ');
    if (space < 0) {
      return new String[] {words};
    }
    // String.split would take a tenth of the time to a first score.
    return words.indexOf(' ', space + 1) < 0
        ? new String[] {words.substring(0, space), words.substring(space + 1)}
        : words.split(" ", -1);
  }

  /**
   * Returns the ids of a normalised key's words, adding them to the vocabulary if asked to, and
   * then that of its frame.
   */
  public static int[] ids(String term, Vocabulary vocabulary, boolean grow) {
    String[] words = words(term);
    int[] ids = new int[words.length];
    for (int i = 0; i < ids.length; i++) {
      ids[i] = grow ? vocabulary.add(words[i]) : vocabulary.id(words[i]);
    }
    Frame frame = Frame.of(term);
    return frame == null ? ids : new int[] {ids[0], frame.id()};
  }

  /** Returns the key that has some {@link #ids}. */
  public static String key(int[] ids, boolean negated, Vocabulary vocabulary) {
    Frame frame = Frame.withId(ids[ids.length - 1]);
    if (frame != null) {
      return frame.around(vocabulary.word(ids[0]));
    }
    StringBuilder key = new StringBuilder(negated ? Entry.NEGATED : "");
    for (int i = 0; i < ids.length; i++) {
      key.append(i > 0 ? " " : "").append(vocabulary.word(ids[i]));
    }
    return key.toString();
  }

  /** Returns whether no id is {@link Vocabulary#UNKNOWN}. */
  public static boolean areKnown(int[] ids) {
    for (int id : ids) {
      if (id == Vocabulary.UNKNOWN) {
        return false;
      }
    }
    return true;
  }

  /** Returns the entries as an unmodifiable list, in the {@link #ORDER} of their terms. */
  public static List<Entry> sorted(Collection<Entry> entries) {
    Entry[] sorted = entries.toArray(new Entry[0]);
    Arrays.sort(sorted, new EntryOrder());
    return List.of(sorted);
  }

  /** Returns whether a term is one of {@code decided}, or a phrase or negated form of one. */
  public static boolean overruled(String term, Set<String> decided, TextRules rules) {
    if (decided.isEmpty() || decided.contains(term)) {
      return !decided.isEmpty();
    }
    List<String> words = List.of(words(term));
    for (int from = 0; from < words.size(); from++) {
      boolean negated =
          wordsStart(term) > 0
              || (from > 0 && rules.words(WordList.NEGATORS).contains(words.get(from - 1)));
      for (int to = from + 1; to <= words.size(); to++) {
        String part = String.join(" ", words.subList(from, to));
        if (decided.contains(part) || (negated && decided.contains(Entry.NEGATED + part))) {
          return true;
        }
      }
    }
    return false;
  }

  private static int wordsStart(String term) {
    return term.startsWith(Entry.NEGATED) ? Entry.NEGATED.length() : 0;
  }

  // Not lambdas, whose bootstrap would take a tenth of the time to a first score.
  private static final class EntryOrder implements Comparator<Entry> {
    @Override
    public int compare(Entry a, Entry b) {
      return ORDER.compare(a.term(), b.term());
    }
  }

  private static final class Order implements Comparator<String> {
    @Override
    public int compare(String a, String b) {
      int startA = wordsStart(a);
      int startB = wordsStart(b);
      int byWords = a.substring(startA).compareTo(b.substring(startB));
      return byWords != 0 ? byWords : startA - startB;
    }
  }
}
