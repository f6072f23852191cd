package dev.lexicon.core.internal.published;

import dev.lexicon.core.internal.files.Table;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Two lists of bare terms, as Hu and Liu publish theirs. A file's name gives its sign. */
final class ListPair {
  private static final Pattern POSITIVE = Pattern.compile("positi[vfe]|(?<![a-z])pos(?![a-z])");
  private static final Pattern NEGATIVE = Pattern.compile("n[eé]gati[vfe]|(?<![a-z])neg(?![a-z])");

  private static final Pattern HAS_A_VALUE = Pattern.compile("\\p{L}\"?[\\t,;] ?\"?[-+]?\\.?\\d");

  private ListPair() {}

  /** Returns the positive and the negative list in {@code folder}. */
  static List<Path> in(Path folder) throws IOException {
    return List.of(only(folder, 1), only(folder, -1));
  }

  static void read(TextInput input, TermMerger terms) throws IOException {
    if (input.start().contains("2-faced")) {
      input.allowWindows1252(); // Hu and Liu's negative list, which is published in Latin-1.
    }
    ListFile file = new ListFile(input);
    int sign = sign(file.name());
    if (sign == 0) {
      throw file.error(
          0,
          "the sign of bare terms is unknown; read them from a file whose name says positive or negative");
    }
    file.read(
        Table.NO_SEPARATOR,
        1,
        row -> {
          if (HAS_A_VALUE.matcher(row.cell(0)).find()) {
            Misfit misfit = Misfit.of(row.cell(0).split("[\t,;]", 2)[0]);
            throw row.error(
                misfit != null
                    ? misfit.problem()
                    : "expected a bare term; a list with values is read by itself, not as a folder");
          }
          if (row.line() > 1 || !TermColumns.namesTerms(row)) {
            terms.add(row, row.cell(0), sign, 1);
          }
        });
  }

  private static Path only(Path folder, int sign) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      List<Path> found =
          files.filter(file -> Files.isRegularFile(file) && sign(file.toString()) == sign).toList();
      if (found.size() != 1) {
        String side = sign > 0 ? "positive" : "negative";
        throw new FileFormatException(
            folder.toString(),
            0,
            "expected one list named like "
                + side
                + "-words.txt, found "
                + found.size()
                + "; keep one of each sign in the folder, or give the name of a file");
      }
      return found.get(0);
    }
  }

  private static int sign(String path) {
    int slash = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\'));
    String name = path.substring(slash + 1).toLowerCase(Locale.ROOT);
    if (name.startsWith(".") || name.startsWith("~") || name.endsWith("~")) {
      return 0; // An editor's backup or lock file.
    }
    return (POSITIVE.matcher(name).find() ? 1 : 0) - (NEGATIVE.matcher(name).find() ? 1 : 0);
  }
}
