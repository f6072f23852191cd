package dev.lexicon.benchmarks.papers;

import dev.lexicon.eval.internal.table.TextTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** A generated page of the manual. */
final class Page {
  private final StringBuilder markdown = new StringBuilder();
  private final List<List<String>> claims = new ArrayList<>();

  Page text(String text) {
    markdown.append(text.strip()).append("\n\n");
    return this;
  }

  Page table(
      String corner,
      Collection<String> rows,
      Collection<String> columns,
      BiFunction<String, String, String> cell) {
    List<List<String>> lines = new ArrayList<>();
    lines.add(new ArrayList<>(List.of(corner)));
    lines.get(0).addAll(columns);
    for (String row : rows) {
      List<String> line = new ArrayList<>(List.of(row));
      columns.forEach(column -> line.add(cell.apply(row, column)));
      lines.add(line);
    }
    return text(new TextTable(lines).toMarkdown());
  }

  /** Notes a claim for {@link #verdicts}, with whether it holds in each of some cases. */
  void claim(String claim, Collection<String> cases, Predicate<String> holds) {
    List<String> failures = cases.stream().filter(holds.negate()).toList();
    String verdict =
        failures.isEmpty()
            ? "holds"
            : failures.size() == cases.size()
                ? "does not hold"
                : "does not hold for " + String.join("; ", failures);
    claims.add(List.of(claim, verdict));
  }

  Page verdicts() {
    claims.add(0, List.of("claim", "here"));
    return text(new TextTable(claims).toMarkdown());
  }

  void save(Path file) throws IOException {
    Files.writeString(file, markdown.toString().strip() + "\n");
    System.out.println("wrote " + file);
  }

  /** Three decimals without the leading zero, as the papers print them. */
  static String figure(double value) {
    return Double.isNaN(value)
        ? "n/a"
        : String.format(Locale.ROOT, "%.3f", value).replaceFirst("^(-?)0", "$1");
  }
}
