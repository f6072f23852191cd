package dev.lexicon.adapt.internal.words;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the word under which a lexicon of English lemmas lists an inflected form. */
public final class Lemmas {
  /** An ending, and what the lemma has in its place. "Hoping" is from "hope" sooner than "hop". */
  private static final String[][] ENDINGS = {
    {"'s", ""},
    {"'d", ""},
    {"'ll", ""},
    {"'re", ""},
    {"'ve", ""},
    {"'m", ""},
    {"ies", "y"},
    {"ied", "y"},
    {"ier", "y"},
    {"iest", "y"},
    {"sses", "ss"},
    {"shes", "sh"},
    {"s", ""},
    {"es", ""},
    {"ed", "e"},
    {"ed", ""},
    {"ing", "e"},
    {"ing", ""},
    {"er", "e"},
    {"er", ""},
    {"est", "e"},
    {"est", ""}
  };

  /** A shorter stem is chance: "his" is no form of "hi". */
  private static final int SHORTEST_STEM = 3;

  /** Each lemma, and then its irregular forms. */
  private static final String IRREGULAR =
      """
      be am is are was were been, have has had, do does did done doing, go goes went gone going,
      become became, begin began begun, bend bent, blow blew blown, break broke broken,
      bring brought, build built, buy bought, catch caught, choose chose chosen, come came,
      deal dealt, die dying, draw drew drawn, drink drank drunk, drive drove driven, eat ate eaten,
      fall fell fallen, feed fed, feel felt, fight fought, find found, fly flew flown,
      forget forgot forgotten, freeze froze frozen, get got gotten, give gave given,
      grow grew grown, hang hung, hear heard, hide hid hidden, hold held, keep kept,
      know knew known, lay laid, lead led, leave left, lie lying, lose lost, make made, mean meant,
      meet met, pay paid, ride rode ridden, run ran, say said, see saw seen, seek sought, sell sold,
      send sent, shake shook shaken, shoot shot, show shown, sing sang sung, sit sat, sleep slept,
      speak spoke spoken, spend spent, stand stood, steal stole stolen, stick stuck,
      strike struck, take took taken, teach taught, tear tore torn, tell told, think thought,
      throw threw thrown, understand understood, wake woke woken, wear wore worn, win won,
      write wrote written, child children, foot feet, tooth teeth, mouse mice, half halves,
      knife knives, life lives, shelf shelves, wife wives, not cannot""";

  private final Lexicon lexicon;
  private final Set<String> removed;
  private final Map<String, String> irregular = new HashMap<>();

  private Lemmas(Lexicon lexicon) {
    this.lexicon = lexicon;
    this.removed = Set.copyOf(lexicon.corrections().removed());
    for (String family : IRREGULAR.split(",\\s", -1)) {
      String[] forms = family.split(" ", -1);
      for (int i = 1; i < forms.length; i++) {
        irregular.put(forms[i], forms[0]);
      }
    }
  }

  /**
   * Returns the look-up for a whole dictionary of lemmas, which has everyday words such as "take"
   * but not "takes". Any other lexicon lacks a word for other reasons, and would make "number" a
   * form of "numb".
   */
  public static Optional<Lemmas> of(Lexicon lexicon) {
    Lemmas lemmas = new Lemmas(lexicon);
    Set<String> everyday = new HashSet<>(lemmas.irregular.values());
    long bare =
        everyday.stream()
            .filter(word -> lexicon.entry(word).isPresent() && lexicon.entry(word + "s").isEmpty())
            .count();
    return 4 * bare >= 3L * everyday.size() ? Optional.of(lemmas) : Optional.empty();
  }

  /** Returns the lexicon's entry for a normalised word, or else for its lemma. */
  public Optional<Entry> entry(String word) {
    for (String lemma : candidates(word)) {
      Optional<Entry> entry = lexicon.entry(lemma);
      // Removing "rate" must not make "rated" a form of "rat".
      if (entry.isPresent() || removed.contains(lemma)) {
        return entry;
      }
    }
    return Optional.empty();
  }

  private List<String> candidates(String word) {
    List<String> lemmas = new ArrayList<>(List.of(word));
    // Of the two lemmas in "don't", the second has the sentiment.
    String listed = word.endsWith("n't") ? "not" : irregular.get(word);
    if (listed != null) {
      lemmas.add(listed);
      return lemmas;
    }
    for (String[] ending : ENDINGS) {
      int end = word.length() - ending[0].length();
      if (word.endsWith(ending[0])
          && (ending[0].charAt(0) == '\'' ? end > 0 : end + ending[1].length() >= SHORTEST_STEM)) {
        lemmas.add(word.substring(0, end) + ending[1]);
        if (ending[1].isEmpty()
            && ending[0].length() > 1
            && end > SHORTEST_STEM
            && word.charAt(end - 1) == word.charAt(end - 2)) {
          lemmas.add(word.substring(0, end - 1)); // "stopped"
        }
      }
    }
    return lemmas;
  }
}
