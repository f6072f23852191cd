package dev.lexicon.core.internal.text;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One pass over one text from which the markup has been removed. */
final class Scan {
  /** Spaces after the text, so that looking ahead needs no bounds test. */
  static final int PADDING = 8;

  // Longer tags are no phrases, and shorter pieces would spell anything.
  private static final int MAX_TAG = 40;
  private static final int MIN_PIECE = 3;

  private static final long LOW_BITS = 0x0084210842108421L;

  private final Tokenizer rules;
  private final char[] text;
  private final int length;
  private final Vocabulary vocabulary;
  private final boolean grow;
  private final Tokens out;
  private final int firstHint;
  private final int firstOtherWord;

  /** From here to the other words lie the endings, the hints and any word that must be added. */
  private final int lowestSpecial;

  private final PersonalDetails details;
  private @Nullable Segmenter segmenter;
  private @Nullable IntArrayList hints;
  private int nextRun;

  Scan(Tokenizer rules, int length, Vocabulary vocabulary, boolean grow, Tokens out) {
    this.rules = rules;
    this.text = out.text;
    this.length = length;
    this.vocabulary = vocabulary;
    this.grow = grow;
    this.out = out;
    this.firstHint = Vocabulary.FIRST_WORD + rules.splitEndings.size();
    this.firstOtherWord = firstHint + rules.addressHints.size();
    this.lowestSpecial = grow ? 0 : Vocabulary.FIRST_WORD;
    this.details = new PersonalDetails(text, length, rules.domains);
    Arrays.fill(text, length, length + PADDING, ' ');
  }

  void run() {
    out.runs.size = 0;
    for (int at = 0; at < length; ) {
      while (nextRun < out.runs.size && out.runs.ends[nextRun] < at) {
        nextRun++;
      }
      if (nextRun == out.runs.size) {
        out.runs.find(text, at, length);
        nextRun = 0;
      }
      at = plainWords(at);
      at = at < length ? anyToken(at) : at;
    }
    out.capitals().classify(out, text);
  }

  /**
   * Takes known, short ASCII words between spaces and stops, and returns where anything else
   * begins. A call in this loop, however seldom made, would cost it its registers.
   */
  private int plainWords(int from) {
    char[] chars = text;
    Capitals capitals = out.capitals();
    boolean keepsApostrophes = rules.elisions.isEmpty();
    int longest = rules.turkic ? 0 : Vocabulary.MAX_PACKED;
    int[] ends = out.runs.ends;
    long[] keys = out.runs.keys;
    int runs = out.runs.size;
    int at = from;
    for (int run = nextRun; run < runs; run++) {
      int start = at;
      nextRun = run;
      at = ends[run];
      while (chars[at] == '\''
          && at > start
          && keepsApostrophes
          && run + 1 < runs
          && ends[run + 1] > at + 1
          && at - start <= longest) {
        at = ends[++run];
      }
      char c = chars[at];
      boolean stop = c != ' ';
      int letters = at - start;
      long key = keys[run] & ~(-1L << (5 * letters));
      // A packed word has one letter three times in a row where two steps in a row are zero.
      long steps = key ^ key >>> 5;
      long changes = steps | steps >>> 5 | -1L << (5 * letters);
      boolean stretched = ((changes - LOW_BITS) & ~changes & LOW_BITS << 4) != 0;
      boolean leavesSign =
          stop && !((c == '.' || c == ',' || c == '!' || c == '?') && chars[at + 1] == ' ');
      if ((leavesSign && !isWholeWord(start, at))
          || letters > longest
          || stretched
          || !out.hasRoom()) {
        return start;
      }
      if (letters > 0) {
        int id = vocabulary.packed(key);
        // One comparison, since whether a word is known cannot be predicted.
        if (((id - lowestSpecial) & Integer.MAX_VALUE) < firstOtherWord - lowestSpecial) {
          return start;
        }
        // The second char is a letter, and it or the first is a capital.
        int capital = (((chars[start + 1] & ((chars[start] & 0x20) | 0x40)) ^ 0x40) - 1) >>> 31;
        capitals.note(out.size(), start, at, capital);
        out.put(Math.max(id, Vocabulary.UNKNOWN), start, at);
      }
      if (leavesSign) {
        return at;
      }
      if (stop) {
        out.putBoundary(at++, c == '?');
        run++;
      }
      at++;
    }
    return at;
  }

  /** Returns whether some letters begin no emoticon, and the sign after them no address. */
  private boolean isWholeWord(int start, int end) {
    char sign = text[end];
    return end - start > 1
        && text[start + 1] != '\''
        && (text[start] | 0x20) != (text[start + 1] | 0x20)
        && (sign == '.'
            ? text[end + 1] == '.' || text[end + 1] <= ' ' || text[end + 1] == Chars.PARAGRAPH
            : sign < '#'
                || sign == ')'
                || sign == ','
                || sign == '?'
                || sign == ';'
                || sign == Chars.PARAGRAPH);
  }

  /** Rewrites the addresses that have gaps, and returns whether there is cause to scan again. */
  boolean closeUpAddresses() {
    return hints != null && SpacedAddresses.closeUp(text, length, hints);
  }

  private void hint(int at) {
    if (hints == null) {
      hints = new IntArrayList();
    }
    hints.add(at);
  }

  private int anyToken(int at) {
    out.makeRoom();
    char c = Chars.plain(text[at]);
    if (Chars.isSpace(c)) {
      // A line break before a small letter is only wrapped text.
      boolean breaks = c == '\n' || (c == '\r' && text[at + 1] != '\n');
      int before = at > 0 && text[at - 1] == '\r' ? at - 2 : at - 1;
      boolean wraps = Character.isLowerCase(text[at + 1]) && before >= 0 && text[before] != '\n';
      if (c == Chars.PARAGRAPH || c == '\f' || c == '\u2028' || (breaks && !wraps)) {
        out.putBoundary(at, false);
      }
      return at + 1;
    }
    int codePoint = Character.codePointAt(text, at);
    boolean wordy = Chars.startsWord(codePoint);
    if (wordy) {
      int end = details.endAt(at);
      if (end > at) {
        if (details.mayFollowGap(at)) {
          hint(at);
        }
        out.add(Vocabulary.UNKNOWN, at, end);
        return end;
      }
    }
    Glyphs.Found glyph =
        c == ':'
            ? rules.glyphs.shortCode(text, at)
            : Chars.isEmoji(codePoint) ? rules.glyphs.rating(text, at) : null;
    if (glyph != null) {
      String token = glyph.token();
      out.add(grow ? vocabulary.add(token) : vocabulary.id(token), at, glyph.end());
      return glyph.end();
    }
    int end = Emoticons.endAt(text, at);
    // A plain handle is a token, but "@jane-doe" would leave half of a name.
    if (end > at && (c != '@' || rules.domains.isEmpty() || details.handleEnd(at) <= end)) {
      return emit(at, end);
    }
    if (wordy) {
      end = emit(at, wordEnd(at));
      if (end > at + 1
          && Chars.plain(text[at + 1]) != '\''
          && (Character.isUpperCase(c) || Character.isUpperCase(text[at + 1]))) {
        out.capitals().note(out.size() - 1, at, end, 1);
      }
      return end;
    }
    if (c == '@' && !rules.domains.isEmpty()) {
      if (Character.isLetter(text[text[at + 1] == ' ' ? at + 2 : at + 1]) || text[at + 1] == ']') {
        hint(at);
      }
      end = details.handleEnd(at);
      if (end > at) {
        out.add(Vocabulary.UNKNOWN, at, end);
        return end;
      }
    }
    if (rules.tagMarks.indexOf(c) >= 0 && Character.isLetter(text[at + 1])) {
      return tag(at + 1);
    }
    if (Chars.isUnspaced(codePoint)) {
      return unspaced(at);
    }
    if (Chars.isEmoji(codePoint) && !Chars.isEmojiStyle(codePoint)) {
      return emoji(at);
    }
    if (Chars.endsClause(c) || (c == '-' && (Chars.isSpace(text[at + 1]) || text[at + 1] == '-'))) {
      out.putBoundary(at, c == '?');
    }
    return at + Character.charCount(codePoint);
  }

  /** Cuts a hashtag where a capital follows a small letter. */
  private int tag(int start) {
    if (!Chars.startsWord(text[start]) || details.endAt(start) > start) {
      details.rewind(start);
      return start;
    }
    int end = wordEnd(start);
    int from = start;
    for (int at = start + 1; at < end; at++) {
      if (Character.isUpperCase(text[at]) && Character.isLowerCase(text[at - 1])) {
        from = emit(from, at);
      }
    }
    return from > start || grow || end - start > MAX_TAG || !joined(start, end)
        ? emit(from, end)
        : end;
  }

  /** Reads a tag in small letters as the fewest known words, and returns whether it is some. */
  private boolean joined(int start, int end) {
    int[] pieces = new int[end - start + 1]; // From each letter on; 0 where there is no reading.
    int[] cuts = new int[pieces.length];
    for (int from = end - MIN_PIECE; from >= start; from--) {
      for (int to = end; to >= from + MIN_PIECE; to--) {
        int count = pieces[to - start] + 1;
        if ((to == end || count > 1)
            && (pieces[from - start] == 0 || count < pieces[from - start])
            && isKnown(from, to)) {
          pieces[from - start] = count;
          cuts[from - start] = to;
        }
      }
    }
    for (int from = start; from < end && pieces[0] > 0; ) {
      from = emit(from, cuts[from - start]);
    }
    return pieces[0] > 0;
  }

  private boolean isKnown(int start, int end) {
    int folded = Folding.fold(text, start, end, rules.turkic, out.word);
    return folded > 0 && vocabulary.find(out.word, folded, false) != Vocabulary.UNKNOWN;
  }

  private int wordEnd(int start) {
    int at = start;
    while (true) {
      int codePoint = Character.codePointAt(text, at);
      if (Chars.continuesWord(codePoint)) {
        at += Character.charCount(codePoint);
        continue;
      }
      char c = Chars.plain(text[at]);
      char next = text[at + 1];
      if (c == '\'' && isElision(start, at + 1)) {
        return at + 1;
      }
      boolean contraction = c == '\'' && Chars.startsWord(next) && !Chars.isDigit(next);
      boolean number =
          (c == '.' || c == ',' || c == '/') && Chars.isDigit(text[at - 1]) && Chars.isDigit(next);
      if (!contraction && !number) {
        return at;
      }
      at++;
    }
  }

  private boolean isElision(int start, int end) {
    if (rules.elisions.isEmpty()) {
      return false;
    }
    int folded = Folding.fold(text, start, end, rules.turkic, out.word);
    return folded > 0 && rules.elisions.contains(new String(out.word, 0, folded));
  }

  private int unspaced(int start) {
    int end = start;
    do {
      end += Character.charCount(Character.codePointAt(text, end));
    } while (rules.segmentsByDictionary
        ? Chars.isUnspaced(Character.codePointAt(text, end))
        : Chars.isAttached(text[end]));
    if (!rules.segmentsByDictionary) {
      return emit(start, end);
    }
    if (segmenter == null) {
      segmenter = Segmenter.create();
    }
    // The dictionary would join a negator or 很 to its neighbour, and hide the word after it.
    int from = start;
    for (int at = start; at <= end; at++) {
      int nameEnd = at == end ? end : rules.hanNames.endAt(text, at);
      if (at == end || nameEnd > at || standsAlone(at)) {
        int base = from;
        for (int cut : segmenter.cuts(new String(text, base, at - base))) {
          from = emit(from, base + cut);
        }
        if (nameEnd > at) {
          out.add(Vocabulary.UNKNOWN, at, nameEnd);
          from = nameEnd;
          at = nameEnd - 1;
        } else {
          from = at == end ? end : emit(at, at + 1);
        }
      }
    }
    return end;
  }

  private boolean standsAlone(int at) {
    String word = String.valueOf(text[at]);
    return rules.elisions.contains(word)
        || (rules.negations.contains(word) && !rules.negations.contains(word + ' ' + text[at + 1]));
  }

  private int emoji(int start) {
    int first = Character.codePointAt(text, start);
    int written = Character.toChars(first, out.word, 0);
    int at = start + written;
    while (true) {
      int next = Character.codePointAt(text, at);
      if (Chars.isEmojiStyle(next)) {
        at += Character.charCount(next);
        continue;
      }
      int joined = next == Chars.JOINER ? Character.codePointAt(text, at + 1) : 0;
      if (!(Chars.isEmoji(joined) || rules.joinedSigns.indexOf(joined) >= 0)
          || written + 3 > Folding.MAX_WORD) {
        break;
      }
      at += 1 + Character.charCount(joined);
      if (joined != '♀' && joined != '♂') {
        out.word[written++] = Chars.JOINER;
        written += Character.toChars(joined, out.word, written);
      }
    }
    // A flag names a nationality, which carries no polarity.
    boolean flag = Chars.isFlagLetter(first);
    out.add(flag ? Vocabulary.UNKNOWN : vocabulary.find(out.word, written, grow), start, at);
    return at;
  }

  private int emit(int start, int end) {
    int id = Vocabulary.UNKNOWN;
    int folded = Folding.fold(text, start, end, rules.turkic, out.word);
    if (folded > 0) {
      int shortened = Folding.shortenRuns(out.word, folded, 2);
      id = vocabulary.find(out.word, shortened, grow);
      if (id == Vocabulary.UNKNOWN && shortened < folded) {
        // "goooood" doubles its letter and "looooove" does not; only the vocabulary can tell.
        Folding.fold(text, start, end, rules.turkic, out.word);
        id = vocabulary.find(out.word, Folding.shortenRuns(out.word, folded, 1), false);
      }
    }
    add(id, start, end);
    return end;
  }

  private void add(int id, int start, int end) {
    if (id >= firstOtherWord || id < Vocabulary.FIRST_WORD || !rejoins(id, start, end)) {
      out.add(id, start, end);
    }
  }

  /** Makes one token of "do n't", "didn t" or "didn ' t", and returns whether this was one. */
  private boolean rejoins(int ending, int start, int end) {
    if (ending >= firstHint) {
      // A mailbox's name tells nothing unless some "at" comes just before it.
      if (!vocabulary.word(ending).endsWith("mail") || details.mayFollowGap(start)) {
        hint(start);
      }
      return false;
    }
    if (Chars.plain(text[end]) == '-' && Character.isLetter(text[end + 1])) {
      return false; // "won t-shirts"
    }
    int wordEnd = start;
    while (wordEnd > Math.max(0, start - 3) && " '".indexOf(Chars.plain(text[wordEnd - 1])) >= 0) {
      wordEnd--;
    }
    int wordStart = wordEnd;
    while (wordStart > 0 && Chars.isAsciiLetter(text[wordStart - 1])) {
      wordStart--;
    }
    String joined =
        new String(text, wordStart, wordEnd - wordStart) + vocabulary.word(ending).replace("'", "");
    String standard = rules.spellings.get(joined.toLowerCase(Locale.ROOT));
    if (standard == null || wordStart == wordEnd || wordEnd == start || out.size() == 0) {
      return false;
    }
    out.extendLast(grow ? vocabulary.add(standard) : vocabulary.id(standard), end);
    return true;
  }
}
