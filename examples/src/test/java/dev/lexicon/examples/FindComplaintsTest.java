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
  void aRenamedAspectShowsOnTheNextPage(@TempDir Path folder) throws IOException {
    String[] args = {"sample/reviews.csv", folder.toString()};
    FindComplaints.main(args);
    Path aspects = folder.resolve("aspects.tsv");
    assertThat(folder.resolve("insights.html"))
        .content(UTF_8)
        .contains("Top complaints", "voice")
        .doesNotContain("narration");

    Files.writeString(aspects, Files.readString(aspects).replace("\nvoice\t", "\nnarration\t"));
    FindComplaints.main(args);
    assertThat(folder.resolve("insights.html")).content(UTF_8).contains("narration");
  }
}
