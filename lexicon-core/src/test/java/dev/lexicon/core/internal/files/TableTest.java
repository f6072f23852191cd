package dev.lexicon.core.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class TableTest {
  private static List<String> rows(String text) throws IOException {
    TextInput input = TextInput.open(new ByteArrayInputStream(text.getBytes(UTF_8)), "f", UTF_8);
    Table table = Table.find(input, cells -> cells.contains("term") ? 1 : 0);
    List<String> rows = new ArrayList<>();
    for (Row row = table.next(); row != null; row = table.next()) {
      rows.add(row.line() + ":" + (row.problem() == null ? String.join("/", row.cells()) : "!"));
    }
    return rows;
  }

  @Test
  void skipsTitlesAndBlankRows() throws IOException {
    assertThat(rows("My list, 2026;\n;\nterm;value\n\n\"a;\r\nb\"; \"1,5\"\n"))
        .containsExactly("3:term/value", "5:a;\nb/1,5");
  }

  @Test
  void aQuoteAfterATabNeedNotEncloseTheCell() throws IOException {
    assertThat(rows("n,term\n1,\t\"good\" thing\n2, \"bad\" thing"))
        .containsExactly("1:n/term", "2:1/\t\"good\" thing", "3:!");
  }

  @Test
  void goesOnAfterBrokenQuoting() throws IOException {
    assertThat(rows("term,n\n\"open,1\nplain,2\n\"quoted\",3\n\"open,4"))
        .containsExactly("1:term/n", "2:!", "3:plain/2", "4:quoted/3", "5:!");
  }

  @Test
  void anInterruptInsideAQuotedCellIsNotBrokenQuoting() throws IOException {
    byte[] bytes = ("a\n\"" + "long\n".repeat(10_000) + '"').getBytes(UTF_8);
    Table table = new Table(TextInput.open(new ByteArrayInputStream(bytes), "f", UTF_8), ',');
    table.next();
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(table::next).isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void loneQuotesBetweenTabsAreText() throws IOException {
    assertThat(rows("n\tterm\n1\t\"open\n2\tscreen 5\"\n3\t\"so\" good\n4\t\"two\nlines\""))
        .containsExactly(
            "1:n/term", "2:1/\"open", "3:2/screen 5\"", "4:3/\"so\" good", "5:4/two\nlines");
  }

  @Test
  void oneColumnHasNoSeparator() throws IOException {
    assertThat(rows("term\na, b; c\n\"d\"")).containsExactly("1:term", "2:a, b; c", "3:d");
  }

  @Test
  void givesUpWhenEveryRowWouldRereadTheRest() {
    assertThatThrownBy(() -> rows("term,n\n" + ("x".repeat(50) + "\",\"y\n").repeat(20_000)))
        .hasMessageContaining("too many");
  }

  @Property(tries = 200, seed = "2")
  void readsBackQuotedCells(
      @ForAll @Size(max = 4)
          List<@Chars({'a', ',', '"', '\n', ' '}) @StringLength(max = 6) String> cells)
      throws IOException {
    String quoted =
        cells.stream().map(c -> ",\"" + c.replace("\"", "\"\"") + '"').collect(joining());
    assertThat(rows("term,n\nx" + quoted))
        .containsExactly("1:term/n", "2:x" + cells.stream().map(c -> "/" + c).collect(joining()));
  }

  @Test
  void readsNumbersAsTyped() {
    assertThat(List.of("4,5", " +4.5 ", "４.５", "45E-1")).allMatch(s -> Cells.number(s) == 4.5);
    assertThat(Cells.number("\u22121")).isEqualTo(-1);
    assertThat(List.of("", "4d", "NaN", "1e999", "1.2.3", "e"))
        .allMatch(s -> Double.isNaN(Cells.number(s)));
  }
}
