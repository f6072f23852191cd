package dev.lexicon.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.tools.LexiconDiff;
import dev.lexicon.core.tools.TermChange;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuickStartTest {
  @Test
  void theSampleTeachesItsOwnersWords(@TempDir Path folder) throws IOException {
    QuickStart.main(new String[] {"sample/reviews.csv", folder.resolve("out.tsv").toString()});
    Lexicon saved = Lexicon.read(folder.resolve("out.tsv"));
    assertThat(saved.polarity("cuts out").orElseThrow()).isNegative();
    assertThat(saved.polarity("lightweight").orElseThrow()).isPositive();
  }

  @Test
  void aFewHundredReviewsOverturnTheGeneralMeanings(@TempDir Path folder) throws IOException {
    QuickStart.main(new String[] {HorrorReviews.FILE, folder.resolve("out.tsv").toString()});
    Lexicon saved = Lexicon.read(folder.resolve("out.tsv"));
    assertThat(LexiconDiff.between(Lexicons.english(), saved).flipped())
        .extracting(TermChange::term)
        .contains("creepy");
    assertThat(saved.polarity("creepy").orElseThrow()).isPositive();
    assertThat(saved.polarity("gentle").orElseThrow()).isNegative();
  }
}
