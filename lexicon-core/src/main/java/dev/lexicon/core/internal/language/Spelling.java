package dev.lexicon.core.internal.language;

/**
 * How likely each language is to spell a word so, by runs of three letters. Thread-safe once
 * filled.
 */
final class Spelling {
  /**
   * Stands before a word's first letter and after its last. The letters follow it, and 0 is none.
   */
  private static final int EDGE = 1;

  private static final int FIRST_ACCENTED = EDGE + 27;
  private static final int BITS = 6;
  private static final int ONE = (1 << BITS) - 1;
  private static final int TWO = (1 << (2 * BITS)) - 1;
  private static final int THREE = (1 << (3 * BITS)) - 1;

  // The letters of the built-in languages come first; the last few symbols are shared by the rest.
  private static final String ACCENTED =
      "áàâãäçéèêëíìîïñóòôõöúùûüßœåøæąăćčďđęěėğıįłľńňőřśšşșťţțůűūųýźżž";
  private static final String PLAIN =
      "aaaaaceeeeiiiinooooouuuusoaoaaaccddeeegiillnnorsssstttuuuuyzzz";
  private static final int OWN_SYMBOLS = 28;
  private static final int SHARED_SYMBOLS = ONE + 1 - FIRST_ACCENTED - OWN_SYMBOLS;

  /** How many sightings the estimate from a shorter run is worth. */
  private static final double BACK_OFF = 5;

  private final int profiles;

  /** By run of up to three symbols, its count in each profile. Run 0 has all the letters. */
  private final char[][] counts = new char[THREE + 1][];

  /** Worked out on first use, since a short job meets few of the runs. */
  private final Costs[] known = new Costs[THREE + 1];

  Spelling(int profiles) {
    this.profiles = profiles;
  }

  /** Returns a small letter as people type it who leave accents out. */
  static char plain(char letter) {
    int index = letter < 128 ? -1 : ACCENTED.indexOf(letter);
    return index < 0 ? letter : PLAIN.charAt(index);
  }

  private static int symbol(char letter) {
    if (letter <= 'z') {
      return EDGE + 1 + letter - 'a';
    }
    int index = ACCENTED.indexOf(letter);
    return FIRST_ACCENTED
        + (index >= 0 && index < OWN_SYMBOLS ? index : OWN_SYMBOLS + letter % SHARED_SYMBOLS);
  }

  void learn(int profile, char[] word, int length) {
    int run = EDGE << BITS | EDGE;
    count(run, profile);
    for (int i = 0; i <= length; i++) {
      run = (run << BITS | (i < length ? symbol(word[i]) : EDGE)) & THREE;
      count(run, profile);
      count(run & TWO, profile);
      count(run & ONE, profile);
      count(0, profile);
    }
  }

  private void count(int run, int profile) {
    if (counts[run] == null) {
      counts[run] = new char[profiles];
    }
    counts[run][profile]++;
  }

  /** Returns a word's cost in each profile. */
  int[] costs(char[] word, int length) {
    int[] sums = new int[profiles];
    int run = EDGE << BITS | EDGE;
    for (int i = 0; i <= length; i++) {
      run = (run << BITS | (i < length ? symbol(word[i]) : EDGE)) & THREE;
      Costs costs = known[run];
      if (costs == null) {
        costs = ofLastLetter(run);
        known[run] = costs;
      }
      costs.addTo(sums, 0);
    }
    return sums;
  }

  private Costs ofLastLetter(int run) {
    int before = run >> BITS;
    int[] costs = new int[profiles];
    for (int profile = 0; profile < profiles; profile++) {
      double alone = (seen(run & ONE, profile) + 0.1) / (seen(0, profile) + BACK_OFF);
      double afterOne =
          (seen(run & TWO, profile) + BACK_OFF * alone) / (seen(before & ONE, profile) + BACK_OFF);
      costs[profile] =
          Costs.of((seen(run, profile) + BACK_OFF * afterOne) / (seen(before, profile) + BACK_OFF));
    }
    return new Costs(costs, 0);
  }

  private int seen(int run, int profile) {
    return counts[run] == null ? 0 : counts[run][profile];
  }
}
