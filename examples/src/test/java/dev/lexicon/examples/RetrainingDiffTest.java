package dev.lexicon.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.tools.LexiconDiff;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The round of correcting and retraining that the manual describes. */
class RetrainingDiffTest {
  private static final Map<String, String> EDITS =
      Map.of(
          "good",
          "0.31",
          "clogs",
          "-0.61",
          "flimsy",
          "-0.51",
          "quiet",
          "0.71",
          "lightweight",
          "0.61",
          "tangles",
          "-0.41",
          "weak",
          "-0.61",
          "waste of money",
          "-0.81",
          "awful",
          "remove",
          "nice",
          "remove");

  @TempDir Path folder;

  @Test
  void tenCorrectionsAndARetrainChangeFewerThanAHundredLines() throws IOException {
    try (Corpus reviews = Corpus.read(Path.of("sample/reviews.csv"))) {
      Lexicon learned = Adaptation.builder().build().adapt(reviews);
      List<String> lines = lines(learned);
      Lexicon edited =
          Lexicon.read(
              Files.write(
                  folder.resolve("edited.tsv"),
                  lines.stream().map(RetrainingDiffTest::edit).toList()));
      Corrections corrections = edited.corrections();
      assertThat(corrections.pins().size() + corrections.removed().size()).isEqualTo(10);

      for (Adaptation.Builder retrain :
          List.of(
              Adaptation.builder().corrections(corrections), Adaptation.builder().prior(edited))) {
        Lexicon next = retrain.build().adapt(reviews);
        LexiconDiff diff = LexiconDiff.between(learned, next);
        Set<String> shared = new HashSet<>(lines);
        shared.retainAll(new HashSet<>(lines(next)));

        assertThat(next.corrections()).isEqualTo(corrections);
        assertThat(diff.terms()).allMatch(change -> EDITS.containsKey(change.term()));
        assertThat(diff.terms().size() + diff.cues().size() + diff.settings().size())
            .isLessThan(100);
        assertThat(lines.size() + lines(next).size() - 2 * shared.size()).isBetween(10, 99);
      }
    }
  }

  private static String edit(String line) {
    String[] cells = line.split("\t", 3);
    return EDITS.containsKey(cells[0])
        ? String.join("\t", cells[0], EDITS.get(cells[0]), cells[2])
        : line;
  }

  private List<String> lines(Lexicon lexicon) throws IOException {
    Path file = folder.resolve("lexicon.tsv");
    lexicon.write(file);
    return Files.readAllLines(file);
  }
}
