package dev.lexicon.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A command's files, where a saved lexicon may stand beside the reviews with no flag. */
record ReviewsAndLexicons(@Nullable Path reviews, List<Path> lexicons) {
  static ReviewsAndLexicons of(List<Path> files, List<Path> flagged, Subcommand command)
      throws IOException {
    Path reviews = null;
    List<Path> lexicons = new ArrayList<>(flagged);
    for (Path file : files) {
      if (Input.isLexicon(file)) {
        lexicons.add(file);
      } else if (reviews == null) {
        reviews = file;
      } else if (Files.exists(file) && Files.exists(reviews)) {
        throw command.misuse("give one file or folder of reviews, and a word list with --lexicon");
      } else {
        throw new NoSuchFileException((Files.exists(file) ? reviews : file).toString());
      }
    }
    return new ReviewsAndLexicons(reviews, lexicons);
  }
}
