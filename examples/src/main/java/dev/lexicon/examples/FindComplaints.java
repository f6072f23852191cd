package dev.lexicon.examples;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.adapt.AspectDiscovery;
import dev.lexicon.adapt.Induction;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.CorpusBuilder;
import dev.lexicon.core.Learner;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.eval.insight.Insights;
import dev.lexicon.eval.insight.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Turns reviews into a page of their complaints. Edit the aspects that it saves, and run it again:
 * the edits stay.
 */
public final class FindComplaints {
  private FindComplaints() {}

  /** Takes the reviews, a folder to write to, and the fields of dates and of groups, if any. */
  public static void main(String[] args) throws IOException {
    List<String> options = List.of(args).subList(Math.min(2, args.length), args.length);
    if (args.length < 2
        || !options.stream().allMatch(option -> option.matches("--(date|group)=.+"))) {
      System.err.println("Usage: FindComplaints REVIEWS FOLDER [--date=FIELD] [--group=FIELD]");
      System.exit(2);
    }
    CorpusBuilder reading = Corpus.from(Path.of(args[0]));
    Insights.Builder insights = Insights.builder();
    for (String option : options) {
      String field = option.substring(option.indexOf('=') + 1);
      if (option.startsWith("--date")) {
        reading.dateField(field);
      } else {
        reading.keepFields(field);
        insights.groupBy(field);
      }
    }
    Path folder = Files.createDirectories(Path.of(args[1]));
    Path aspectsFile = folder.resolve("aspects.tsv");
    AspectDiscovery.Builder discovery = AspectDiscovery.builder();
    if (Files.exists(aspectsFile)) {
      discovery.prior(Aspects.read(aspectsFile));
    }

    try (Corpus reviews = reading.read()) {
      boolean rated = reviews.reviews().anyMatch(review -> reviews.label(review).isPresent());
      Learner learner = rated ? Adaptation.builder().build() : Induction.builder().build();
      Lexicon lexicon = learner.learn(reviews);
      Aspects aspects = discovery.build().discover(reviews, lexicon);
      aspects.write(aspectsFile);

      Summary summary = insights.build().summarise(reviews, AspectScorer.of(lexicon, aspects));
      summary.writeHtml(folder.resolve("insights.html"));
      summary.writeCsv(folder.resolve("tallies.csv"));
      summary.writeFindingsCsv(folder.resolve("findings.csv"));
    }
    System.out.println("Open " + folder.resolve("insights.html") + " in a browser.");
  }
}
