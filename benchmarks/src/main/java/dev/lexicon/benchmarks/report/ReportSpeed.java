package dev.lexicon.benchmarks.report;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.tools.LexiconDiff;
import dev.lexicon.core.tools.LexiconExport;
import dev.lexicon.core.tools.LexiconFilter;
import dev.lexicon.core.tools.LexiconMerge;
import dev.lexicon.eval.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;

/** Times the report and the tools on a lexicon of 50,000 entries, and its table in Chromium. */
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
          `loaded in ${loaded} ms, slowest sort ${Math.max(...sorts)} ms, slowest key ${Math.max(...keys)} ms`;
      </script>
      """;

  private ReportSpeed() {}

  /** Takes no arguments. */
  public static void main(String[] args) throws Exception {
    Path page = Data.scratch("report.html");
    Report report = Report.builder().build();
    try (Corpus sample = Corpus.read(Path.of("examples/sample/reviews.csv"))) {
      Lexicon adapted = Adaptation.builder().build().adapt(sample);
      time("report, the sample", () -> write(report, adapted, sample, page));
    }
    try (Corpus reviews = Corpus.read(Data.path("reviews/restaurants.train.jsonl.gz"))) {
      Lexicon large = Adaptation.builder().maxEntries(50_000).build().adapt(reviews);
      System.out.println(large + " from " + reviews.size() + " reviews");
      time("report", () -> write(report, large, reviews, page));
      time("filter", () -> LexiconFilter.strongest(large, 5_000));
      time("merge", () -> LexiconMerge.average(Lexicons.english(), large));
      time("diff", () -> LexiconDiff.between(Lexicons.english(), large));
      time("export to AFINN", () -> LexiconExport.toAfinn(large));
    }
    System.out.printf(Locale.ROOT, "page: %.1f MB, %s%n", Files.size(page) / 1e6, inChromium(page));
  }

  private static Path write(Report report, Lexicon lexicon, Corpus reviews, Path page)
      throws IOException {
    report.write(lexicon, reviews, page);
    return page;
  }

  private static void time(String name, Callable<?> job) throws Exception {
    double[] seconds = new double[2];
    for (int run = 0; run < seconds.length; run++) {
      long start = System.nanoTime();
      job.call();
      seconds[run] = (System.nanoTime() - start) / 1e9;
    }
    System.out.printf(
        Locale.ROOT, "%-20s first %.2f s, again %.2f s%n", name, seconds[0], seconds[1]);
  }

  private static String inChromium(Path page) throws IOException {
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
    return Command.of(command.toArray()).run().output().replaceAll("<[^>]*>", "").strip();
  }
}
