package dev.lexicon.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WriteReportTest {
  @Test
  void comparesTheLearnedLexiconWithTheBuiltInOne(@TempDir Path folder) throws IOException {
    Path page = folder.resolve("report.html");

    WriteReport.main(new String[] {HorrorReviews.FILE, page.toString()});

    assertThat(page)
        .content(UTF_8)
        .contains(
            "held-out reviews",
            "Gain</th><td class=\"pos\">",
            "Turned to the opposite",
            "reepy</mark>");
  }
}
