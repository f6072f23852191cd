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
import java.util.zip.CRC32;

/**
 * The row {@code #original}, which is to the settings what that column is to the terms. It holds
 * each setting that a program made, or a checksum of it, and the {@link RowSums}.
 */
final class Originals {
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
  static String describe(Contents contents, Map<String, String> madeByProgram) {
    StringBuilder row =
        new StringBuilder(
            new RowSums(contents.entries(), contents.removed())
                .describe(contents.edits().correctedByHand()));
    madeByProgram.forEach((name, value) -> row.append(item(name, brief(name, value))));
    return row.toString().strip();
  }

  static String item(String name, String value) {
    return name.substring(1) + "=" + value + " ";
  }

  /** Returns "" for an item that is not recorded. */
  String value(String name) {
    return values.getOrDefault(name, "");
  }

  /** Returns NaN for an item that is not recorded. */
  double number(String name) {
    return Cells.number(value(name));
  }

  /** Format 1 has no such row, but the release that wrote it had fixed defaults. */
  static Originals ofFormatOne(SettingRows settings, Map<String, String> provenance)
      throws IOException {
    Properties defaults = new Properties();
    try (InputStream in = Originals.class.getResourceAsStream("format-1.properties")) {
      defaults.load(in);
    }
    boolean fitted = settings.value(Syntax.FORMULA).equalsIgnoreCase("fitted");
    String formula = fitted ? "fitted" : provenance.containsKey("settings") ? "scaled" : "listed";
    return new Originals(
        defaults.getProperty(formula)
            + " "
            + defaults.getProperty(settings.value(Syntax.LANGUAGE), defaults.getProperty("und")));
  }

  private static String brief(String name, String value) {
    return SettingRows.NUMBERS.contains(name) ? value : Integer.toHexString(checksum(value));
  }

  static int checksum(String text) {
    CRC32 checksum = new CRC32();
    checksum.update(text.getBytes(UTF_8));
    return (int) checksum.getValue();
  }

  /** Gives back their exact values to the settings that were only rounded. */
  void restore(SettingRows settings, int decimals) throws FileFormatException {
    for (String name : SettingRows.NUMBERS) {
      if (settings.has(name) && Rounding.gives(settings.number(name), number(name), decimals)) {
        settings.replace(name, value(name));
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
}
