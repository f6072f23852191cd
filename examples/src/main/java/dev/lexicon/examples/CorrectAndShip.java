package dev.lexicon.examples;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.tools.LexiconDiff;
import dev.lexicon.core.tools.LexiconExport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Learns a lexicon with a person's corrections, shows what they change, and saves the result. */
public final class CorrectAndShip {
  private CorrectAndShip() {}

  /** Takes a file of rated reviews, a corrections file, and a folder to write to. */
  public static void main(String[] args) throws IOException {
    if (args.length != 3) {
      System.err.println("Usage: CorrectAndShip REVIEWS CORRECTIONS FOLDER");
      System.exit(2);
    }
    Corrections corrections = Corrections.read(Path.of(args[1]));
    Path folder = Files.createDirectories(Path.of(args[2]));

    Lexicon corrected;
    try (Corpus reviews = Corpus.read(Path.of(args[0]))) {
      Lexicon learned = Adaptation.builder().build().adapt(reviews);
      corrected = Adaptation.builder().corrections(corrections).build().adapt(reviews);

      LexiconDiff diff = LexiconDiff.between(learned, corrected);
      System.out.println(diff);
      System.out.println("Some reviews that change label:");
      diff.labelChanges(reviews)
          .limit(5)
          .forEach(
              change ->
                  System.out.printf(
                      "  %s -> %s  %.100s%n",
                      change.before().label(), change.after().label(), change.text()));
    }

    corrected.write(folder.resolve("lexicon.tsv"));
    // Production compares this with the fingerprint of the file that it has loaded.
    System.out.println("Fingerprint to approve: " + corrected.fingerprint());

    LexiconExport vader = LexiconExport.toVader(corrected);
    vader.write(folder.resolve("vader_lexicon.txt"));
    System.out.println(vader);
  }
}
