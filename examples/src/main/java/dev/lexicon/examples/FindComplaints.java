package dev.lexicon.examples;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.adapt.AspectDiscovery;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.CorpusBuilder;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.eval.insight.Insights;
import dev.lexicon.eval.insight.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Turns rated reviews into a page of their complaints. Edit the aspects that it saves, and run it
 * again: the edits stay.
 */
public final class FindComplaints {
  private FindComplaints() {}

  /** Takes the reviews, a folder to write to, and optionally a field of dates and one of groups. */
  public static void main(String[] args) throws IOException {
    if (args.length < 2 || args.length > 4) {
      System.err.println("Usage: FindComplaints REVIEWS FOLDER [DATE_FIELD [GROUP_FIELD]]");
      System.exit(2);
    }
    CorpusBuilder reading = Corpus.from(Path.of(args[0]));
    Insights.Builder insights = Insights.builder();
    if (args.length > 2) {
      reading.dateField(args[2]);
    }
    if (args.length > 3) {
      reading.keepFields(args[3]);
      insights.groupBy(args[3]);
    }
    Path folder = Files.createDirectories(Path.of(args[1]));
    Path aspectsFile = folder.resolve("aspects.tsv");
    AspectDiscovery.Builder discovery = AspectDiscovery.builder();
    if (Files.exists(aspectsFile)) {
      discovery.prior(Aspects.read(aspectsFile));
    }

    try (Corpus reviews = reading.read()) {
      Lexicon lexicon = Adaptation.builder().build().adapt(reviews);
      Aspects aspects = discovery.build().discover(reviews, lexicon);
      aspects.write(aspectsFile);

      Summary summary = insights.build().summarise(reviews, AspectScorer.of(lexicon, aspects));
      summary.writeHtml(folder.resolve("insights.html"));
      summary.writeCsv(folder.resolve("insights.csv"));
    }
    System.out.println("Open " + folder.resolve("insights.html") + " in a browser.");
  }
}
