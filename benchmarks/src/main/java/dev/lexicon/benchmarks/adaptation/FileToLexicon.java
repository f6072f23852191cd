package dev.lexicon.benchmarks.adaptation;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.core.Corpus;
import java.io.IOException;
import java.nio.file.Path;

/** The main job, for timing in a JVM of its own. */
final class FileToLexicon {
  private FileToLexicon() {}

  /** Takes the reviews' file, the lexicon's, and whether to learn cues. */
  public static void main(String[] args) throws IOException {
    run(Path.of(args[0]), Path.of(args[1]), Boolean.parseBoolean(args[2]));
  }

  static Path run(Path file, Path lexicon, boolean cues) throws IOException {
    Adaptation.Builder adaptation = cues ? Adaptation.builder() : Adaptation.builder().maxCues(0);
    try (Corpus reviews = Corpus.read(file)) {
      adaptation.build().adapt(reviews).write(lexicon);
    }
    return lexicon;
  }
}
