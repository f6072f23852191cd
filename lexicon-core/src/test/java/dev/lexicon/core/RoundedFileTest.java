package dev.lexicon.core;

import static dev.lexicon.core.LexiconText.read;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A spreadsheet saves a number as it shows it. */
class RoundedFileTest {
  private static final Lexicon SAMPLE = sample();
  private static final String FILE = LexiconText.of(SAMPLE);

  /** The places of the columns: term, polarity, kind, positive, negative, weight, original. */
  private static final List<Integer> VALUES = List.of(1, 5);

  private static Lexicon sample() {
    Random random = new Random(1);
    Lexicon.Builder lexicon =
        Lexicon.builder().formula(Formula.listed().withNeutralBand(0.0734)).put("good", 0.4512);
    for (int i = 0; i < 100; i++) {
      lexicon.put(Entry.of("word" + i, 2 * random.nextDouble() - 1).withSupport(12L * i, i));
      lexicon.put(Entry.cue("cue" + i, 0.2 * random.nextDouble() - 0.1, 0));
    }
    return lexicon.build();
  }

  private static String rounded(String file, List<Integer> columns, int decimals) {
    return file.lines()
        .map(
            line -> {
              String[] cells = line.split("\t", -1);
              for (int column : columns) {
                if (column < cells.length && cells[column].matches("-?[\\d.]+")) {
                  cells[column] =
                      new BigDecimal(cells[column])
                          .setScale(decimals, RoundingMode.HALF_UP)
                          .toPlainString();
                }
              }
              return String.join("\t", cells);
            })
        .collect(joining("\n"));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 6})
  void roundingPinsNothing(int decimals) throws IOException {
    assertThat(read(rounded(FILE, VALUES, decimals))).isEqualTo(SAMPLE);
    assertThat(read(rounded(FILE, List.of(6), decimals))).isEqualTo(SAMPLE);
    Lexicon allRounded = read(rounded(FILE, List.of(1, 3, 4, 5, 6), decimals));
    assertThat(allRounded.corrections()).isEqualTo(Corrections.none());
    assertThat(allRounded.entry("word99").orElseThrow().support()).isEqualTo(1287);
  }

  @ParameterizedTest
  @CsvSource({"4, 0.45", "4, 0.4513", "2, 0.46", "2, 0.5", "1, 0.4", "0, 1"})
  void aRealEditStillPins(int decimals, double polarity) throws IOException {
    String edited = FILE.replace("good\t0.4512", "good\t" + polarity);
    assertThat(read(rounded(edited, VALUES, decimals)).corrections())
        .isEqualTo(Corrections.none().pin("good", polarity));
  }

  @Test
  void aPartOfAColumnMayBeRounded() throws IOException {
    int middle = FILE.indexOf("\n\\word35\t");
    String file = rounded(FILE.substring(0, middle), VALUES, 2) + FILE.substring(middle);
    assertThat(read(file)).isEqualTo(SAMPLE);
  }

  @Test
  void aFewRoundNumbersAreEdits() throws IOException {
    String file = LexiconText.of(Lexicon.of(Map.of("good", 0.7, "bad", -0.8, "fine", 0.2)));
    assertThat(read(file.replaceAll("(?m)^(good\t|bad\t-)0.\\d", "$11")).corrections())
        .isEqualTo(Corrections.none().pin("good", 1).pin("bad", -1));
  }
}
