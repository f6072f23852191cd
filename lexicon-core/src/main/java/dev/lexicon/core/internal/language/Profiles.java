package dev.lexicon.core.internal.language;

import static dev.lexicon.core.internal.language.Costs.NAT;

import dev.lexicon.core.internal.text.LanguageData;
import dev.lexicon.core.internal.text.LongTable;
import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What each word and script says of a text's language. There is a profile for each {@link
 * Language}, at its number, and after those one for each other language whose words are listed.
 * Thread-safe.
 */
final class Profiles {
  /** The most letters of a word that count. */
  static final int MAX_WORD = 24;

  private static final int FIRST_BY_SCRIPT = Language.ZH.number();
  private static final int OTHER_SCRIPT = Language.OTHER.number();

  /** By Zipf's law, a word's share of a text is this over its rank. */
  private static final double ZIPF = 0.1;

  private static final int UNLISTED = Costs.of(0.4);
  private static final int TYPED_WITHOUT_ACCENTS = Costs.of(0.3);

  // Any text may borrow a word, so one word can only cost so much more than where it fits best.
  // The rarer the word, the likelier that another list only lacks it.
  private static final int MOST_IF_COMMON = 7 * NAT;
  private static final int MOST_IF_LISTED = 4 * NAT;
  private static final int MOST_IF_UNLISTED = 3 * NAT;

  /** The cost of the commonest few hundred words is at most this. */
  private static final int COMMON = 8 * NAT;

  private static final int TELLING_CANDIDATES = 150;
  private static final int TELLING_LEAD = 2 * NAT;

  static final Profiles BUILT_IN = new Profiles();

  final int size;

  private final Spelling spelling;
  private final LongTable ids = new LongTable(1 << 14);

  /** By word id, its cost in each profile that lists it, and otherwise 0. */
  private final List<short[]> listed = new ArrayList<>();

  private final Costs[] known;
  private final Costs[] scripts = new Costs[Language.ALL.length];

  private Profiles() {
    Map<String, List<String>> others = LanguageData.read(Profiles.class, "words-others.txt");
    size = Language.ALL.length + others.size();
    spelling = new Spelling(size);
    listed.add(new short[0]);
    for (int profile = 0; profile < FIRST_BY_SCRIPT; profile++) {
      learn(profile, Language.ALL[profile].commonWords());
    }
    int profile = Language.ALL.length;
    for (List<String> words : others.values()) {
      learn(profile++, words);
    }
    known = new Costs[listed.size()];
    for (int script = FIRST_BY_SCRIPT; script <= OTHER_SCRIPT; script++) {
      int[] costs = new int[size];
      // A word of another spaced script counts as much as three letters of an unspaced one.
      Arrays.fill(costs, script == OTHER_SCRIPT ? 5 * NAT : 3 * NAT / 2);
      costs[script] = 0;
      scripts[script] = new Costs(costs, 1L << script);
    }
    // Japanese has Chinese characters too, but Chinese has no kana.
    scripts[Language.ZH.number()].values()[Language.JA.number()] = NAT / 4;
    scripts[Language.JA.number()].values()[Language.ZH.number()] = 3 * NAT;
  }

  static boolean isByScript(int profile) {
    return profile >= FIRST_BY_SCRIPT && profile < OTHER_SCRIPT;
  }

  private void learn(int profile, List<String> words) {
    int rank = 2;
    for (String word : words) {
      char[] letters = word.toCharArray();
      int cost = Costs.of(ZIPF / ++rank);
      spelling.learn(profile, letters, letters.length);
      long key = list(profile, letters, cost);
      for (int i = 0; i < letters.length; i++) {
        letters[i] = Spelling.plain(letters[i]);
      }
      if (key(letters, letters.length) != key) {
        list(profile, letters, cost + TYPED_WITHOUT_ACCENTS);
      }
    }
  }

  private long list(int profile, char[] word, int cost) {
    long key = key(word, word.length);
    if (ids.get(key) == 0) {
      ids.put(key, listed.size());
      listed.add(new short[size]);
    }
    short[] costs = listed.get(ids.get(key));
    costs[profile] = (short) (costs[profile] == 0 ? cost : Math.min(cost, costs[profile]));
    return key;
  }

  static long key(char[] word, int length) {
    long key = 1;
    for (int i = 0; i < length; i++) {
      key = key * 383 + word[i];
    }
    return key;
  }

  /** Returns the costs of a word in small letters, which has this {@link #key}. */
  Costs ofWord(long key, char[] word, int length) {
    int id = ids.get(key);
    if (id == 0) {
      boolean latin = word[0] < 0x250 || UnicodeScript.of(word[0]) == UnicodeScript.LATIN;
      return latin ? relative(spelling.costs(word, length), 0) : scripts[OTHER_SCRIPT];
    }
    Costs costs = known[id];
    if (costs == null) {
      costs = ofListed(spelling.costs(word, length), listed.get(id));
      known[id] = costs;
    }
    return costs;
  }

  /**
   * Returns those of a language's commonest words that are far likelier in it than in any other.
   */
  Set<String> tellingWords(Language language) {
    Set<String> telling = new HashSet<>();
    List<String> common = language.commonWords();
    for (String word : common.subList(0, Math.min(common.size(), TELLING_CANDIDATES))) {
      char[] letters = word.toCharArray();
      int[] costs = ofWord(key(letters, letters.length), letters, letters.length).values();
      int rivals = 0;
      for (int cost : costs) {
        rivals += cost < costs[language.number()] + TELLING_LEAD ? 1 : 0;
      }
      if (rivals == 1 && letters.length > 1) {
        telling.add(word);
      }
    }
    return telling;
  }

  private Costs ofListed(int[] costs, short[] asListed) {
    long listedIn = 0;
    for (int profile = 0; profile < size; profile++) {
      costs[profile] += UNLISTED;
      if (asListed[profile] > 0) {
        costs[profile] = Math.min(costs[profile], asListed[profile]);
        listedIn |= 1L << profile;
      }
    }
    return relative(costs, listedIn);
  }

  private Costs relative(int[] costs, long listedIn) {
    Arrays.fill(costs, FIRST_BY_SCRIPT, OTHER_SCRIPT + 1, Integer.MAX_VALUE);
    int least = Integer.MAX_VALUE;
    for (int cost : costs) {
      least = Math.min(least, cost);
    }
    // Spelling alone was learned from few words, and counts half.
    int halving = listedIn == 0 ? 1 : 0;
    int most = listedIn == 0 ? MOST_IF_UNLISTED : least <= COMMON ? MOST_IF_COMMON : MOST_IF_LISTED;
    for (int profile = 0; profile < size; profile++) {
      costs[profile] = Math.min(most, (costs[profile] - least) >> halving);
    }
    // Text in any script holds brands and model names, and a language with no list few listed
    // words.
    Arrays.fill(costs, FIRST_BY_SCRIPT, OTHER_SCRIPT + 1, listedIn == 0 ? 3 * NAT / 4 : 3 * NAT);
    return new Costs(costs, listedIn);
  }

  /** Returns the costs of one letter of a script that has no spaces. */
  Costs ofUnspaced(char letter) {
    // The look-up is slow, so the commonest letters are spared it.
    Language language =
        switch (letter >= 0x4E00 && letter <= 0x9FFF
            ? UnicodeScript.HAN
            : UnicodeScript.of(letter)) {
          case HAN -> Language.ZH;
          case THAI -> Language.TH;
          case LAO -> Language.LO;
          case KHMER -> Language.KM;
          case MYANMAR -> Language.MY;
          default -> Language.JA;
        };
    return scripts[language.number()];
  }
}
