package dev.lexicon.benchmarks.report;

import static dev.lexicon.benchmarks.support.Table.format;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.benchmarks.support.Clock;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.eval.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times the report on a lexicon of 50,000 entries, and its table in Chromium. */
public final class ReportSpeed {
  /** Each step is timed up to the new layout. The result replaces the page, to be printed. */
  private static final String TIMER =
      """
      <script>
      const time = (step) => {
        const start = performance.now();
        step();
        document.body.offsetHeight;
        return Math.round(performance.now() - start);
      };
      time(() => {});
      const loaded = Math.round(performance.now());
      const sorts = [...document.querySelectorAll("#table th")].map((th) => time(() => th.click()));
      const search = document.getElementById("search");
      const keys = ["g", "go", "goo", "good"].map((value) =>
          time(() => Object.assign(search, {value}).dispatchEvent(new Event("input"))));
      document.documentElement.textContent =
          `load ${loaded}\\nsort ${Math.max(...sorts)}\\nkey ${Math.max(...keys)}`;
      </script>
      """;

  private ReportSpeed() {}

  /** Runs each step once. */
  public static Table table() throws IOException {
    Path page = Data.scratch("report.html");
    Table table = new Table("job");
    try (Corpus reviews = Corpus.read(Data.set("reviews/restaurants.train"))) {
      Lexicon large = Adaptation.builder().maxEntries(50_000).build().adapt(reviews);
      long start = System.nanoTime();
      Report.builder().build().write(large, reviews, page);
      double seconds = Clock.since(start);
      table.put(
          format("write the page, of %.1f MB", Files.size(page) / 1e6),
          "time",
          Table.time(seconds));
    }
    Command.Result millis = inChromium(page);
    return table
        .put("load it in headless Chromium", "time", Table.time(millis.figure("load") / 1e3))
        .put("the slowest sort", "time", Table.time(millis.figure("sort") / 1e3))
        .put("the slowest keystroke in a search", "time", Table.time(millis.figure("key") / 1e3));
  }

  private static Command.Result inChromium(Path page) throws IOException {
    // The page's policy would block the timer.
    Path timed = Data.scratch("report-timed.html");
    Files.writeString(
        timed, Files.readString(page).replaceFirst("<meta http-equiv[^>]*>", "") + TIMER);
    List<String> command =
        new ArrayList<>(
            List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--log-level=3",
                "--dump-dom",
                "--user-data-dir=" + Data.scratch("chromium"),
                timed.toUri().toString()));
    if (Command.of("id", "-u").run().output().strip().equals("0")) {
      command.add("--no-sandbox"); // Chromium refuses to run as root with its sandbox on.
    }
    Command.Result run = Command.of(command.toArray(String[]::new)).run();
    return new Command.Result(run.seconds(), run.output().replaceAll("<[^>]*>", ""));
  }
}
