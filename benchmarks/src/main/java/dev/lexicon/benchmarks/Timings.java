package dev.lexicon.benchmarks;

import static dev.lexicon.benchmarks.support.Table.format;

import dev.lexicon.benchmarks.adaptation.AdaptationSpeed;
import dev.lexicon.benchmarks.api.CommandLineSpeed;
import dev.lexicon.benchmarks.api.EntryPoints;
import dev.lexicon.benchmarks.corpus.LargerThanHeap;
import dev.lexicon.benchmarks.corpus.PapersSize;
import dev.lexicon.benchmarks.corpus.Readers;
import dev.lexicon.benchmarks.insights.InsightTrials;
import dev.lexicon.benchmarks.languages.Routing;
import dev.lexicon.benchmarks.papers.SedLexSpeed;
import dev.lexicon.benchmarks.report.ReportSpeed;
import dev.lexicon.benchmarks.spark.BesideMllib;
import dev.lexicon.benchmarks.spark.Rates;
import dev.lexicon.benchmarks.support.Sections;
import dev.lexicon.benchmarks.vectors.QuerySpeed;
import dev.lexicon.benchmarks.vectors.TrainingSpeed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the tables of docs/timings.md. */
public final class Timings {
  private Timings() {}

  /** Takes the arguments of {@link Sections#write}. */
  public static void main(String[] args) throws IOException {
    new Sections("timings.md", "\n" + machine() + "\n")
        .add("adaptation", AdaptationSpeed::training)
        .add("scoring", AdaptationSpeed::scoring)
        .add("first-score", AdaptationSpeed::firstScore)
        .add("routing", Routing::speed)
        .add("command-line", CommandLineSpeed::table)
        .add("entry-points", EntryPoints::table)
        .add("induction", AdaptationSpeed::induction)
        .add("readers", Readers::reviews)
        .add("lexicons", Readers::lexicons)
        .add("report", ReportSpeed::table)
        .add("insights", InsightTrials::speed)
        .add("skip-gram", TrainingSpeed::skipGram)
        .add("glove", TrainingSpeed::glove)
        .add("softmax", TrainingSpeed::softmax)
        .add("queries", QuerySpeed::table)
        .add("sedlex", SedLexSpeed::table)
        .add("spark", BesideMllib::table)
        .addOnRequest("larger-than-heap", LargerThanHeap::table)
        .addOnRequest("papers-size", PapersSize::table)
        .addOnRequest("insights-large", InsightTrials::large)
        .addOnRequest("spark-rates", Rates::table)
        .write(args);
  }

  private static String machine() throws IOException {
    Path cpuInfo = Path.of("/proc/cpuinfo");
    Matcher model =
        Pattern.compile("model name\\s*: (.*)")
            .matcher(Files.exists(cpuInfo) ? Files.readString(cpuInfo) : "");
    return format(
        "Measured on %d cores (%s) with Java %d.",
        Runtime.getRuntime().availableProcessors(),
        model.find() ? model.group(1) : System.getProperty("os.arch"),
        Runtime.version().feature());
  }
}
