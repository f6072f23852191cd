package dev.lexicon.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Review;
import dev.lexicon.core.tools.LexiconDiff;
import dev.lexicon.core.tools.TermChange;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuickStartTest {
  @Test
  void theSampleTeachesItsOwnersWords(@TempDir Path folder) throws IOException {
    QuickStart.run(Path.of("sample/reviews.csv"), folder.resolve("out.tsv"));
    Lexicon saved = Lexicon.read(folder.resolve("out.tsv"));
    assertThat(saved.polarity("cuts out").orElseThrow()).isNegative();
    assertThat(saved.polarity("lightweight").orElseThrow()).isPositive();
  }

  @Test
  void aFewHundredReviewsOverturnTheGeneralMeanings(@TempDir Path folder) throws IOException {
    QuickStart.run(Path.of(HorrorReviews.FILE), folder.resolve("out.tsv"));
    Lexicon saved = Lexicon.read(folder.resolve("out.tsv"));
    assertThat(LexiconDiff.between(Lexicons.english(), saved).flipped())
        .extracting(TermChange::term)
        .contains("creepy");
    assertThat(saved.polarity("creepy").orElseThrow()).isPositive();
    assertThat(saved.polarity("gentle").orElseThrow()).isNegative();
  }

  @Test
  void aMiddleRatingDoesNotBecomeANeutralLabel(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("reviews.csv");
    Files.writeString(file, "rating,text\n5,very good\n3,good and bad\n1,very bad\n");
    try (Corpus all = Corpus.read(file);
        Corpus part = QuickStart.part(all, review -> true)) {
      assertThat(part.reviews().map(Review::text)).containsExactly("very good", "very bad");
    }
  }
}
