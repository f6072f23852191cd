package dev.lexicon.core.rows;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UsualFieldsTest {
  @TempDir Path folder;

  private Path export(String header, String row, String last) throws IOException {
    String rows =
        IntStream.range(0, 20).mapToObj(i -> row.replace("#", "" + i) + "\n").collect(joining());
    return Files.writeString(folder.resolve("a.csv"), header + "\n" + rows + last);
  }

  @Test
  void peopleAndValuesThatNeverRepeatAreNoGroups() throws IOException {
    assertThat(
            UsualFields.of(
                Corpus.from(
                    export(
                        "name,sku,Review Date,Store,text", "Al,#,2024-01-05,north,nice one", ""))))
        .isEqualTo(new UsualFields(Optional.of("Review Date"), Optional.of("Store")));
    assertThat(UsualFields.of(Corpus.from(export("name,sku,date,text", "Al,#,soon,nice one", ""))))
        .isEqualTo(UsualFields.NONE);
  }

  @Test
  void aGuessedDateCostsNoReview() throws IOException {
    Path file = export("date,text", "2024-01-05,nice one #", "yesterday,last one\n");
    UsualFields usual = UsualFields.of(Corpus.from(file));
    List<String> why = new ArrayList<>();
    try (Corpus strict = usual.read(() -> Corpus.from(file), why::add);
        Corpus lenient = usual.read(() -> Corpus.from(file).skipBrokenRecords(), why::add)) {
      assertThat(List.of(strict.size(), lenient.size())).containsOnly(21L);
    }
    assertThat(why).hasSize(2).first().asString().contains("line 22");
  }
}
