package dev.lexicon.core.internal.lexiconfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.files.Row;
import dev.lexicon.core.io.FileFormatException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Reads a lexicon that ships with the library, exactly as this release writes it. The general
 * reader and its libraries would take the first score in a new JVM far past 200 ms.
 */
public final class BuiltInReader {
  private static final String HEADER =
      "term\tpolarity\tkind\tpositive\tnegative\tuse\tweight\tsubjectivity\toriginal";

  private final byte[] bytes;
  private int at;

  private BuiltInReader(byte[] bytes) {
    this.bytes = bytes;
  }

  /** Returns the contents of a file with no pins and no removals. */
  public static Contents read(byte[] bytes, String name) throws FileFormatException {
    BuiltInReader file = new BuiltInReader(bytes);
    LexiconReader settings = new LexiconReader(name);
    List<Entry> entries = new ArrayList<>();
    boolean inTable = false;
    while (file.at < bytes.length) {
      if (inTable && bytes[file.at] != '\n') {
        entries.add(file.entry());
        continue;
      }
      String line = file.upTo('\n');
      inTable = line.equals(HEADER);
      if (!inTable && !line.isEmpty()) {
        settings.fileIfSetting(new Row(0, List.of(line.replace("\"", "").split("\t", -1)), null));
      }
    }
    return settings.contents(entries);
  }

  private Entry entry() {
    boolean escaped = bytes[at] == '\\' || bytes[at] == '"';
    String term = escaped ? Syntax.unescapeTerm(upTo('\t').replace("\"", "")) : upTo('\t');
    double polarity = number();
    boolean isCue = skip() == Syntax.CUE.length();
    long positive = (long) number();
    long negative = (long) number();
    boolean unused = skip() > 0;
    double weight = number();
    double subjectivity = number();
    number();
    return new Entry(
        term,
        isCue ? Entry.Kind.CUE : Entry.Kind.OPINION,
        isCue ? weight : polarity,
        subjectivity,
        positive,
        negative,
        OptionalDouble.empty(),
        false,
        unused);
  }

  private String upTo(char end) {
    int start = at;
    int stop = start;
    while (bytes[stop] != end) {
      stop++;
    }
    at = stop + 1;
    return new String(bytes, start, stop - start, UTF_8);
  }

  /** Passes over a cell, and returns its length. */
  private int skip() {
    int start = at;
    number();
    return at - start - 1;
  }

  /** Reads a cell as a plain decimal; 0 if it is empty. */
  private double number() {
    long digits = 0;
    long unit = 0;
    int i = at;
    int sign = bytes[i] == '-' ? -1 : 1;
    for (byte c = bytes[i]; c > '\n'; c = bytes[++i]) {
      digits = c < '0' ? digits : 10 * digits + (c - '0');
      unit = c == '.' ? 1 : 10 * unit;
    }
    at = i + 1;
    return (double) (sign * digits) / (unit == 0 ? 1 : unit);
  }
}
