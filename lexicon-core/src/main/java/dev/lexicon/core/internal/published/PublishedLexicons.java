package dev.lexicon.core.internal.published;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.layout.Layout;
import dev.lexicon.core.text.TextRules;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises a lexicon's {@link Layout}, and reads it into entries with normalised keys. */
public final class PublishedLexicons {
  private static final char[] SEPARATORS = {'\t', ';', ','};

  /** How files begin that hold no rows of text. */
  private static final List<Map.Entry<String, String>> OTHER_FORMATS =
      List.of(
          Map.entry("PK\u0003\u0004", "a workbook or a zip archive; unpack it, or save the sheet"),
          Map.entry("\\s*+(?:\\{\\s*+\"|\\[\\s*+[{\\[\"])", "JSON; save its terms and polarities"),
          Map.entry("\\s*+<[?!]?\\p{Alpha}{3}", "XML or a web page; save its terms and polarities"),
          Map.entry("[^\0]{0,100}+\0", "binary, or UTF-16 with no byte-order mark; save it"));

  private PublishedLexicons() {}

  /** A list's entries, how many of its terms the tokenizer could never find, and its notes. */
  public record Listed(List<Entry> entries, long leftOut, List<Aside> asides) {}

  /** Reads a file, gzipped or not, or a folder that holds a positive and a negative list. */
  public static Listed read(Path path, @Nullable Layout layout, TextRules rules)
      throws IOException {
    if (!Files.isDirectory(path)) {
      try (TextInput input = TextInput.open(path, UTF_8)) {
        return read(input, layout, rules);
      }
    }
    if (layout != null && layout != Layout.BING_LIU) {
      throw new FileFormatException(
          path.toString(), 0, "a folder, but " + layout + " is one file; name it");
    }
    TermMerger terms = new TermMerger(rules);
    for (Path list : ListPair.in(path)) {
      try (TextInput input = TextInput.open(list, UTF_8)) {
        ListPair.read(input, terms);
      }
    }
    return terms.result(path.toString());
  }

  /** Reads a stream to its end, and leaves it open. */
  public static Listed read(InputStream in, String name, @Nullable Layout layout, TextRules rules)
      throws IOException {
    return read(TextInput.open(in, name, UTF_8), layout, rules);
  }

  private static Listed read(TextInput input, @Nullable Layout named, TextRules rules)
      throws IOException {
    requireRows(input);
    TermMerger terms = new TermMerger(rules);
    ListFile file = new ListFile(input);
    if (named == Layout.BING_LIU) {
      ListPair.read(input, terms);
    } else if (named == Layout.TERM_LIST) {
      TermList.read(file, /* zeroIsNeutral= */ true, terms);
    } else if (!readIfPublished(file, named, terms)) {
      if (named != null) {
        throw file.error(
            0,
            "the first rows are not in the layout "
                + named
                + "; name no layout to have it recognised");
      }
      TermList.read(file, /* zeroIsNeutral= */ false, terms);
    }
    return terms.result(input.name());
  }

  private static void requireRows(TextInput input) throws FileFormatException {
    if (input.start().isEmpty()) {
      throw input.error("the file is empty");
    }
    for (Map.Entry<String, String> format : OTHER_FORMATS) {
      if (Pattern.compile(format.getKey()).matcher(input.start()).lookingAt()) {
        throw input.error("this is " + format.getValue() + " as tab-separated text in UTF-8");
      }
    }
  }

  private static boolean readIfPublished(ListFile file, @Nullable Layout named, TermMerger terms)
      throws IOException {
    for (char separator : SEPARATORS) {
      List<ListRow> rows = file.sample(separator);
      ListRow header = rows.stream().filter(GeneralInquirer::isHeader).findFirst().orElse(null);
      if (header != null && (named == null || named == Layout.GENERAL_INQUIRER)) {
        GeneralInquirer.read(file, separator, header, terms);
        return true;
      }
      for (RowLayout layout : RowLayout.values()) {
        List<ListRow> fitting = rows.stream().filter(row -> fits(layout, row, named)).toList();
        if (named == null
            ? isRecognised(layout, file, rows, fitting)
            : named == layout.layout && !fitting.isEmpty()) {
          file.read(separator, firstLine(rows, fitting.get(0)), row -> layout.read(row, terms));
          return true;
        }
      }
    }
    return false;
  }

  /** VADER and NRC files are often passed on without their last two columns. */
  private static boolean fits(RowLayout layout, ListRow row, @Nullable Layout named) {
    return layout.matches(row)
        || ((named == Layout.VADER || named == Layout.NRC) && row.isNumber(1));
  }

  private static boolean isRecognised(
      RowLayout layout, ListFile file, List<ListRow> rows, List<ListRow> fitting) {
    if (2L * fitting.size() <= rows.stream().filter(row -> row.size() > 1).count()) {
      return false;
    }
    // Anybody's list may have the shape of one of these three.
    return switch (layout) {
      case AFINN -> file.name().toLowerCase(Locale.ROOT).matches(".*afinn[^/\\\\]*");
      case NRC ->
          rows.stream().noneMatch(TermColumns::isHeader)
              || fitting.stream().anyMatch(row -> row.cell(0).contains("_NEG"));
      case NRC_EMOTION -> fitting.stream().anyMatch(row -> !Labels.isLabel(row, 1));
      default -> true;
    };
  }

  /** Passes over titles and a header, but not over a broken row of data. */
  private static long firstLine(List<ListRow> rows, ListRow firstFitting) {
    return rows.stream()
        .filter(row -> row == firstFitting || TermColumns.isData(row))
        .findFirst()
        .orElseThrow()
        .line();
  }
}
