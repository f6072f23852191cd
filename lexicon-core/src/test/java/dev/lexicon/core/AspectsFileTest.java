package dev.lexicon.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.core.aspect.Aspects.Pair;
import dev.lexicon.core.io.FileFormatException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AspectsFileTest {
  private static final Aspects ASPECTS =
      Aspects.builder()
          .aspect("food", "Soup", "side salad")
          .aspect("service", "staff", "wait")
          .impliedBy("service", "rude")
          .pair("wait", "long", -0.45)
          .pair("*", "bustling", 0.25)
          .build();

  /** As format 1 was first written. */
  private static final String FILE =
      """
      #aspects\t1

      aspect\tterm\topinion\tpolarity\tmentions\toriginal
      food\tside salad\t\t\t0\tfood
      food\tsoup\t\t\t0\tfood
      service\tstaff\t\t\t0\tservice
      service\twait\t\t\t0\tservice
      service\t\trude\t\t0\tservice
      \t\\*\tbustling\t0.25\t0\t0.25
      \twait\tlong\t-0.45\t0\t-0.45

      #language\tund
      #saved-rows\tside_salad==54328 soup==54328 staff==57757 wait==57757 =rude=57757 *=bustling wait=long
      #end
      """;

  private static Aspects parse(String text) throws IOException {
    return Aspects.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  private static String text(Aspects aspects) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    aspects.write(out);
    return out.toString(UTF_8);
  }

  @Test
  void isWrittenSortedAndReadBack() throws IOException {
    assertThat(text(ASPECTS)).isEqualTo(FILE);
    assertThat(parse(FILE)).isEqualTo(ASPECTS);
    assertThat(ASPECTS.impliedBy("Service")).containsExactly("rude");
    assertThat(ASPECTS.aspectOf("SIDE  salad")).contains("food");
    assertThatThrownBy(() -> ASPECTS.terms("price")).hasMessageContaining("[food, service]");
  }

  @Test
  void survivesASpreadsheet() throws IOException {
    List<String> lines =
        new ArrayList<>(FILE.replace("0.25", "0,25").replace('\t', ';').lines().toList());
    Collections.shuffle(lines, new Random(1));
    assertThat(parse("\uFEFF" + String.join(";;\r\n", lines))).isEqualTo(ASPECTS);
  }

  @Test
  void aTitleAndAnotherSpellingOfANameChangeNothing() throws IOException {
    assertThat(
            parse(
                    FILE.replace("aspect\tterm", "Our list\naspect\tterm")
                        .replace("food\tsoup", "ｆｏｏｄ\tsoup"))
                .terms("food"))
        .containsExactly("side salad", "soup");
  }

  @Test
  void theMostMentionedComeFirst() throws IOException {
    Aspects aspects =
        parse(
            "Our list\n\nTerm;Aspect;Mentions\nsoup;food;5\nwait;service;3\nstaff;Service;1.200\n");
    assertThat(aspects.names()).containsExactly("Service", "food");
    assertThat(aspects.terms("service")).containsExactly("staff", "wait");
  }

  @Test
  void aDeletedOrRetypedRowIsARemoval() throws IOException {
    String edited =
        FILE.replace("food\tsoup\t\t\t0\tfood\n", "")
            .replace("\tstaff\t", "\tcrew\t")
            .replace("\twait\tlong\t-0.45\t0\t-0.45\n", "");
    assertThat(text(parse(edited)))
        .contains(
            "service\tcrew\t\t\t0\t\n",
            "remove\tsoup\t",
            "remove\tstaff\t",
            "\twait\tlong\tremove\t");
    assertThat(parse(edited).pairs()).containsExactly(new Pair("*", "bustling", 0.25));
  }

  @Test
  void aRenameByReplaceAllIsAnEdit(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("a.tsv"), FILE.replace("food", "kitchen"));
    assertThatThrownBy(() -> ASPECTS.write(file)).hasMessageContaining("2 corrections");
  }

  @Test
  void aCellMayListTermsAndAPairMayNameItsAspect() throws IOException {
    Aspects typed =
        parse(
            "aspect\tterm\topinion\tpolarity\nparking\tvalet, car park\nwaiting\tqueue\tlong\t-0.5\n");
    assertThat(typed.terms("parking")).containsExactly("car park", "valet");
    assertThat(typed.terms("waiting")).containsExactly("queue");
    assertThat(typed.pairs()).containsExactly(new Pair("queue", "long", -0.5));
  }

  @Test
  void anAddedRowBeatsTheLearnedOne() throws IOException {
    Aspects edited = parse(FILE.replace("#language", "food\twait\n\twait\tlong\t0,1\n#language"));
    assertThat(edited.aspectOf("wait")).contains("food");
    assertThat(edited.pairs()).contains(new Pair("wait", "long", 0.1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      ignoreLeadingAndTrailingWhitespace = false,
      value = {
        "food\tsoup\t|drinks\tsoup\t|1 correction (soup)",
        "food\tsoup\t|remove\tsoup\t|1 correction (soup)",
        "long\t-0.45|long\t-0.9|1 correction (wait/long)",
        "#language|# Checked in May\\n#language|1 comment",
        "#language|#links\tplus\\n#language|1 changed setting (a list of words)",
        "original|original\tsigned|1 own column (signed)"
      })
  void aSaveDestroysNoEdit(String from, String to, String named, @TempDir Path folder)
      throws IOException {
    Path file =
        Files.writeString(folder.resolve("a.tsv"), FILE.replace(from, to.replace("\\n", "\n")));
    assertThatThrownBy(() -> ASPECTS.write(file))
        .isInstanceOf(FileAlreadyExistsException.class)
        .hasMessageContainingAll(named, "prior(");
    Aspects edited = Aspects.read(file);
    edited.write(file);
    assertThat(Aspects.read(file)).isEqualTo(edited).isNotSameAs(edited);
    assertThatThrownBy(() -> ASPECTS.write(file)).hasMessageContaining(named);
    ASPECTS.overwrite(file);
    Aspects.builder().aspect("other").build().write(file);
    assertThat(Aspects.read(file).names()).containsExactly("other");
  }

  @Test
  void theTwoKindsOfFileAreNotTakenForEachOther(@TempDir Path folder) throws IOException {
    Path lexicon = folder.resolve("lexicon.tsv");
    Path aspects = Files.writeString(folder.resolve("aspects.tsv"), FILE);
    Lexicon.empty().write(lexicon);
    assertThatThrownBy(() -> ASPECTS.write(lexicon)).isInstanceOf(FileAlreadyExistsException.class);
    assertThatThrownBy(() -> Lexicon.empty().write(aspects))
        .isInstanceOf(FileAlreadyExistsException.class);
    assertThatThrownBy(() -> Aspects.read(lexicon))
        .hasMessageContaining("expected an aspects file");
    assertThatThrownBy(() -> Lexicon.read(aspects)).hasMessageContaining("Aspects.read");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      ignoreLeadingAndTrailingWhitespace = false,
      value = {
        "#aspects\t1|#aspects\t2|1|upgrade the library",
        "#end| |14|cut off",
        "food\tsoup|\tsoup|5|the name of an aspect",
        "long\t-0.45|long\tbad|10|from -1 to 1",
        "long\t-0.45|far too long\t-0.45|10|one word",
        "rude\t\t|rude\t-1\t|8|write * as the term",
        "service\twait\t\t\t0\tservice|service\tsoup\t\t\t0\tservice|7|delete one"
      })
  void badContentIsRefusedWithItsLine(String from, String to, long line, String problem) {
    assertThatThrownBy(() -> parse(FILE.replace(from, to)))
        .isInstanceOfSatisfying(
            FileFormatException.class, e -> assertThat(e.line()).isEqualTo(line))
        .hasMessageContaining(problem);
  }

  @Property(tries = 200, seed = "12")
  void anyNameStaysTextAndComesBack(
      @ForAll
          @StringLength(max = 6)
          @Chars({'=', '+', '-', '@', '#', '"', ',', ';', '\\', '\t', ' ', 'a', '1', 'é'})
          String start)
      throws IOException {
    Aspects aspects = Aspects.builder().aspect(start + "x", "5 star", ":)", "a_b").build();
    assertThat(parse(text(aspects))).isEqualTo(aspects);
    assertThat(text(aspects)).doesNotContainPattern("(?m)(^|\t)\"?[=+@-]");
  }
}
