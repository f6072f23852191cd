package dev.lexicon.benchmarks.adaptation;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.core.Corpus;
import java.io.IOException;
import java.nio.file.Path;

/** The main job with default settings, for timing in a JVM of its own. */
public final class FileToLexicon {
  private FileToLexicon() {}

  /** Takes the reviews' file and the lexicon's. */
  public static void main(String[] args) throws IOException {
    try (Corpus reviews = Corpus.read(Path.of(args[0]))) {
      Adaptation.builder().build().adapt(reviews).write(Path.of(args[1]));
    }
  }
}
