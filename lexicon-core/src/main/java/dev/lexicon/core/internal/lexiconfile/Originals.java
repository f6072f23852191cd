package dev.lexicon.core.internal.lexiconfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.zip.CRC32;

/**
 * The row {@code #original}, which is to the settings what that column is to the terms. It holds
 * each setting that a program made, or a checksum of it, and the number of rows.
 */
final class Originals {
  private static final String ROWS = "rows";

  /** In place of an original: no value counts as an edit. */
  private static final String ANY = "*";

  private final Map<String, String> values = new HashMap<>();

  Originals(String row) {
    for (String item : row.split(" ", -1)) {
      int equals = item.indexOf('=');
      if (equals > 0) {
        values.put("#" + item.substring(0, equals), item.substring(equals + 1));
      }
    }
  }

  /** Returns the row's text. */
  static String describe(int rows, Map<String, String> madeByProgram) {
    StringJoiner row = new StringJoiner(" ").add(ROWS + "=" + rows);
    madeByProgram.forEach((name, value) -> row.add(name.substring(1) + "=" + brief(name, value)));
    return row.toString();
  }

  /** Format 1 has no such row, but the release that wrote it had fixed defaults. */
  static Originals ofFormatOne(SettingRows settings) throws IOException {
    Properties defaults = new Properties();
    try (InputStream in = Originals.class.getResourceAsStream("format-1.properties")) {
      defaults.load(in);
    }
    boolean fitted = settings.value(Syntax.FORMULA).equalsIgnoreCase("fitted");
    return new Originals(
        defaults.getProperty(fitted ? "fitted" : "listed")
            + " "
            + defaults.getProperty(settings.value(Syntax.LANGUAGE), defaults.getProperty("und")));
  }

  static String brief(String name, String value) {
    if (SettingRows.NUMBERS.contains(name)) {
      return value;
    }
    CRC32 checksum = new CRC32();
    checksum.update(value.getBytes(UTF_8));
    return Long.toHexString(checksum.getValue());
  }

  /** Gives back their exact values to the settings that were only rounded. */
  void restore(SettingRows settings, int decimals) throws FileFormatException {
    for (String name : SettingRows.NUMBERS) {
      String exact = values.getOrDefault(name, "");
      if (settings.has(name)
          && Rounding.gives(settings.number(name), Cells.number(exact), decimals)) {
        settings.replace(name, exact);
      }
    }
  }

  /** Returns those of a file's values that were changed, added or deleted by hand. */
  Map<String, String> edited(SettingRows settings, Map<String, String> now) {
    Map<String, String> edited = new LinkedHashMap<>();
    now.forEach(
        (name, value) -> {
          String original = values.get(name);
          if (original == null
              ? settings.has(name)
              : !original.equals(ANY) && !original.equals(brief(name, value))) {
            edited.put(name, value);
          }
        });
    return edited;
  }

  /** Returns how many rows the file has fewer than it was written with. */
  long deleted(int rows) {
    double written = Cells.number(values.getOrDefault("#" + ROWS, ""));
    return written > rows ? (long) written - rows : 0;
  }
}
