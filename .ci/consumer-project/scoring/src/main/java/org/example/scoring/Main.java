package org.example.scoring;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Scorer;
import java.io.IOException;
import java.io.InputStream;

/** A service that only scores, with the lexicon in its own jar. */
public final class Main {
  private Main() {}

  /** Prints the label of one text by the built-in lexicon, and of another by its own. */
  public static void main(String[] args) throws IOException {
    try (InputStream in = Main.class.getResourceAsStream("/vacuums.tsv")) {
      Scorer general = Scorer.of(Lexicons.english());
      Scorer own = Scorer.of(Lexicon.read(in));
      System.out.println(general.score(args[0]).label() + " " + own.score(args[1]).label());
    }
  }
}
