package dev.lexicon.core;

import static dev.lexicon.core.Corpora.contents;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.io.FileFormatException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusWorkbookTest {
  @TempDir Path folder;

  /** Writes the rows from cell B2 on, and a second sheet. */
  private Path workbook(List<List<Object>> rows) throws IOException {
    Path file = folder.resolve("reviews.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        Workbook workbook = new Workbook(out, "test", "1.0")) {
      Worksheet sheet = workbook.newWorksheet("Reviews");
      for (int row = 0; row < rows.size(); row++) {
        for (int column = 0; column < rows.get(row).size(); column++) {
          Object value = rows.get(row).get(column);
          if (value instanceof Number number) {
            sheet.value(row + 1, column + 1, number);
          } else {
            sheet.value(row + 1, column + 1, value.toString());
          }
        }
      }
      workbook.newWorksheet("Other").value(0, 0, "text");
    }
    return file;
  }

  @Test
  void readsTheFirstSheet() throws IOException {
    Path file =
        workbook(
            List.of(
                List.of("Reviews"),
                List.of(),
                List.of("Review", "Stars"),
                List.of("Lovely_x000D_\ncafé _x005F_x0041_", 4.5),
                List.of("No stars"),
                List.of("Cold", "1/5")));
    assertThat(contents(Corpus.read(file)))
        .containsExactly("Lovely\r\ncafé _x0041_=4.5", "No stars", "Cold=1.0");
  }

  @Test
  void ofTwoSheetsWithReviewsOneMustBeNamed() throws IOException {
    Path file = folder.resolve("months.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        Workbook workbook = new Workbook(out, "test", "1.0")) {
      workbook.newWorksheet("Cover").value(0, 0, "Our survey");
      for (String month : List.of("May", "June")) {
        Worksheet sheet = workbook.newWorksheet(month);
        sheet.value(0, 0, "text");
        sheet.value(1, 0, "Lovely in " + month);
      }
    }
    assertThatThrownBy(() -> Corpus.read(file)).hasMessageContainingAll("[May, June]", "sheet(");
    assertThatThrownBy(() -> Corpus.from(file).sheet("July").read())
        .hasMessageContaining("[Cover, May, June]");
    Corpus june = Corpus.from(file).sheet("june").read();
    assertThat(contents(june)).containsExactly("Lovely in June");
    assertThat(june.summary()).asString().contains("2 other sheets left out");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void readsStrictOoxmlAndItsDates(boolean strict) throws IOException {
    List<List<Object>> rows = new ArrayList<>(List.of(List.of("text", "rating", "date")));
    for (int i = 0; i < 3_000; i++) {
      rows.add(List.of("Say t=\"d\" " + i, 1 + i % 5, i < 300 ? "" : 45_000));
    }
    Path file = workbook(rows);
    List<String> usual = contents(Corpus.read(file));
    rewrite(file, "t=\"n\"><v>45000", "t=\"d\"><v>2023-03-15");
    if (strict) {
      rewrite(
          file,
          "schemas.openxmlformats.org/(officeDocument|spreadsheetml)/2006",
          "purl.oclc.org/ooxml/$1");
    }
    assertThat(contents(Corpus.read(file))).hasSize(3_000).isEqualTo(usual);
  }

  @Test
  void zerosThatAwaitCalculationAreNoRatings() throws IOException {
    Path file = workbook(List.of(List.of("text", "label"), List.of("Cold", 0), List.of("Slow", 0)));
    rewrite(file, "t=\"n\"><v>0", "><f>A1</f><v>0");
    assertThat(contents(Corpus.read(file))).containsExactly("Cold=0.0", "Slow=0.0");
    rewrite(file, "</workbook>", "<calcPr fullCalcOnLoad=\"1\"/></workbook>");
    assertThatThrownBy(() -> Corpus.read(file)).hasMessageContaining("never calculated");
    rewrite(file, "(<row r=\"4\".*)<v>0", "$1<v>1");
    assertThat(contents(Corpus.read(file))).containsExactly("Cold=0.0", "Slow=1.0");
  }

  /** Replaces a pattern, which must occur, in a workbook's XML. */
  private static void rewrite(Path file, String pattern, String replacement) throws IOException {
    Map<String, byte[]> parts = parts(file);
    boolean changed = false;
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, byte[]> part : parts.entrySet()) {
        String before = new String(part.getValue(), UTF_8);
        String after = before.replaceAll(pattern, replacement);
        changed |= !after.equals(before);
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(after.getBytes(UTF_8));
      }
    }
    assertThat(changed).isTrue();
  }

  private static Map<String, byte[]> parts(Path file) throws IOException {
    Map<String, byte[]> parts = new TreeMap<>();
    try (ZipFile zip = new ZipFile(file.toFile())) {
      for (ZipEntry part : zip.stream().toList()) {
        parts.put(part.getName(), zip.getInputStream(part).readAllBytes());
      }
    }
    return parts;
  }

  @Test
  void aFaultNamesItsRow() throws IOException {
    Path file = workbook(List.of(List.of("text", "rating"), List.of("Good", "#DIV/0!")));
    assertThatThrownBy(() -> Corpus.read(file)).hasMessageContainingAll("line 3", "#DIV/0!");
  }

  @Test
  void unknownFieldsAreListed() throws IOException {
    Path file = workbook(List.of(List.of("Propos", "Note"), List.of("Bon", 5)));
    assertThatThrownBy(() -> Corpus.read(file))
        .hasMessageContainingAll("[Propos, Note]", "textField");
  }

  @Test
  void aWorkbookWithDamagedPartsGivesACorpusOrOurError() throws IOException {
    Path file =
        workbook(List.of(List.of("text", "rating"), List.of("Good", 5), List.of("Poor", 1)));
    Map<String, byte[]> parts = parts(file);
    List<String> targets =
        List.of(
            "xl/worksheets/sheet1.xml",
            "xl/sharedStrings.xml",
            "xl/workbook.xml",
            "[Content_Types].xml");
    String inserts = "<>\"/&09AZ- ";
    Random random = new Random(8);
    for (int i = Integer.getInteger("jqwik.tries.default", 200); i > 0; i--) {
      try (ZipOutputStream zip =
          new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
        for (Map.Entry<String, byte[]> part : parts.entrySet()) {
          byte[] bytes = part.getValue().clone();
          if (part.getKey().equals(targets.get(i % targets.size()))) {
            bytes[random.nextInt(bytes.length)] =
                (byte) inserts.charAt(random.nextInt(inserts.length()));
          }
          zip.putNextEntry(new ZipEntry(part.getKey()));
          zip.write(bytes);
        }
      }
      try (Corpus corpus = Corpus.from(file).language(Locale.ENGLISH).read()) {
        assertThat(corpus.size()).isBetween(1L, 2L);
      } catch (FileFormatException e) {
        assertThat(e.file()).isEqualTo(file.toString());
      }
    }
  }

  @Test
  void aCutOffWorkbookIsRefused() throws IOException {
    Path file = workbook(List.of(List.of("text"), List.of("Good")));
    byte[] whole = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(whole, whole.length / 2));
    assertThatThrownBy(() -> Corpus.read(file))
        .isInstanceOf(FileFormatException.class)
        .hasMessageContaining("damaged");
  }
}
