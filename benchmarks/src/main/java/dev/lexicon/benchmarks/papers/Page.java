package dev.lexicon.benchmarks.papers;

import dev.lexicon.benchmarks.support.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** A generated page of the manual. */
final class Page {
  private final StringBuilder markdown = new StringBuilder();
  private final Table claims = new Table("claim");

  Page text(String text) {
    markdown.append(text.strip()).append("\n\n");
    return this;
  }

  Page table(
      String corner,
      Collection<String> rows,
      Collection<String> columns,
      BiFunction<String, String, String> cell) {
    Table table = new Table(corner);
    rows.forEach(row -> columns.forEach(column -> table.put(row, column, cell.apply(row, column))));
    return text(table.toString());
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
    claims.put(claim, "here", verdict);
  }

  Page verdicts() {
    return text(claims.toString());
  }

  void save(Path file) throws IOException {
    Files.writeString(file, markdown.toString().strip() + "\n");
    System.out.println("wrote " + file);
  }
}
