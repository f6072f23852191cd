package dev.lexicon.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindComplaintsTest {
  @Test
  void findsTheRisePlantedInTheSample(@TempDir Path folder) throws IOException {
    FindComplaints.main(
        new String[] {"sample/reviews.csv", folder.toString(), "--group=product", "--date=date"});
    assertThat(Files.readAllLines(folder.resolve("findings.csv")))
        .filteredOn(row -> row.startsWith("change,worse"))
        .first()
        .asString()
        .contains("battery", "Home 200", "2026-07-01");
  }

  @Test
  void unratedTicketsAreComparedByGroupAndDate(@TempDir Path folder) throws IOException {
    StringBuilder modelWritten = new StringBuilder("shop,day,text\n");
    for (int i = 0; i < 120; i++) {
      modelWritten
          .append(i % 2 == 0 ? "north" : "south")
          .append(",2024-0")
          .append(1 + i % 3)
          .append("-15,The delivery was ")
          .append(i % 2 == 0 ? "awful" : "great")
          .append(" for order ")
          .append(i)
          .append('\n');
    }
    Path tickets = Files.writeString(folder.resolve("tickets.csv"), modelWritten);
    FindComplaints.main(
        new String[] {tickets.toString(), folder.toString(), "--group=shop", "--date=day"});
    assertThat(folder.resolve("tallies.csv")).content(UTF_8).contains("\"delivery\",\"north\",");
  }

  @Test
  void aRenamedAspectShowsOnTheNextPage(@TempDir Path folder) throws IOException {
    String[] args = {"sample/reviews.csv", folder.toString()};
    FindComplaints.main(args);
    Path aspects = folder.resolve("aspects.tsv");
    assertThat(folder.resolve("insights.html"))
        .content(UTF_8)
        .contains("Top complaints", "suction")
        .doesNotContain("airflow");

    Files.writeString(aspects, Files.readString(aspects).replace("\nsuction\t", "\nairflow\t"));
    FindComplaints.main(args);
    assertThat(folder.resolve("insights.html")).content(UTF_8).contains("airflow");
  }
}
