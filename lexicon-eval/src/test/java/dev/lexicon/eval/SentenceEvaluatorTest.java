package dev.lexicon.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.io.FileFormatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SentenceEvaluatorTest {
  private static final Lexicon LEXICON =
      Lexicon.of(Map.of("good", 0.2, "rude", -0.9, "love", 0.8, "is", -1, "disaster", -1));

  private static final String FROM_2015 =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <Reviews><Review rid="1"><sentences>
        <sentence id="1:0"><text>Good soup &amp; good bread.</text><Opinions>
          <Opinion target="soup" polarity="positive"/><Opinion polarity="neutral"/>
        </Opinions></sentence>
        <sentence id="1:1" OutOfScope="TRUE"><text>We came at noon.</text></sentence>
        <sentence id="1:2"><text>Rude staff.</text>
          <Opinions><Opinion polarity="negative"/></Opinions></sentence>
        <sentence id="1:3"><text>We waited.</text>
          <Opinions><Opinion polarity="Negative"/></Opinions></sentence>
      </sentences></Review></Reviews>
      """;

  @Test
  void everySlotCountsAndNeutralOnesAreErrors() throws IOException {
    Evaluation evaluation = read(FROM_2015).evaluate(LEXICON);
    assertThat(evaluation.size()).isEqualTo(4);
    assertThat(evaluation.accuracy()).isEqualTo(0.5);
    assertThat(evaluation.value(Metric.POSITIVE_PRECISION)).isEqualTo(1 / 3.0);
    assertThat(evaluation.value(Metric.NEGATIVE_RECALL)).isEqualTo(0.5);
  }

  @ParameterizedTest
  @CsvSource({
    "'The soup is good and we love it, although the waiter was rude.', POSITIVE",
    "The soup was good and the waiter was rude., POSITIVE",
    "The evening is a disaster., POSITIVE",
    "The soup wasn't very good., NEGATIVE",
    "They were never rude., POSITIVE",
    "It was not cheap and the waiter was rude., NEGATIVE"
  })
  void thePapersTestCountsAdjectivesAndVerbs(String sentence, Label expected) throws IOException {
    SentenceEvaluator test =
        read("<sentence><text>" + sentence + "</text><Opinion polarity='positive'/></sentence>");
    assertThat(test.countingWords().evaluate(LEXICON).count(Label.POSITIVE, expected)).isEqualTo(1);
  }

  @ParameterizedTest
  @EnabledIfSystemProperty(named = "lexicon.data", matches = ".+")
  @CsvSource({"restaurants, .799, .760, .745", "laptops, .669, .651, .638"})
  void thePapersFiguresAreReproduced(
      String domain, double liu, double inquirer, double sentiWordNet) throws IOException {
    Path data = Path.of(System.getProperty("lexicon.data"));
    SentenceEvaluator test =
        SentenceEvaluator.read(data.resolve("semeval/2015-" + domain + ".xml")).countingWords();
    assertThat(test.evaluate(Lexicon.read(data.resolve("lexicons/bing-liu"))).accuracy())
        .isCloseTo(liu, within(0.02));
    assertThat(
            test.evaluate(Lexicon.read(data.resolve("lexicons/inquirerbasic.csv.gz"))).accuracy())
        .isCloseTo(inquirer, within(0.02));
    assertThat(
            test.evaluate(Lexicon.read(data.resolve("lexicons/SentiWordNet_3.0.0.txt.gz")))
                .accuracy())
        .isCloseTo(sentiWordNet, within(0.04));
  }

  @Test
  void filesOf2014UseTermsOrElseCategories() throws IOException {
    String categories =
        "<aspectCategories><aspectCategory polarity='positive'/></aspectCategories>";
    String terms =
        "<aspectTerms><aspectTerm polarity='conflict'/><aspectTerm polarity='negative'/></aspectTerms>";
    String file = "<sentences><sentence><text>Rude</text>%s</sentence></sentences>";
    Evaluation both = read(file.formatted(terms + categories)).evaluate(LEXICON);
    assertThat(both.size()).isEqualTo(2);
    assertThat(both.count(Label.NEUTRAL, Label.NEGATIVE)).isEqualTo(1);
    assertThat(read(file.formatted(categories)).evaluate(LEXICON).size()).isEqualTo(1);
  }

  @Test
  void entitiesAreRefused(@TempDir Path folder) throws IOException {
    Path other = Files.writeString(folder.resolve("other.txt"), "good");
    String xml =
        "<!DOCTYPE sentence [<!ENTITY e SYSTEM '%s'>]>".formatted(other.toUri())
            + "<sentence><text>&e;</text><Opinion polarity='positive'/></sentence>";
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> read(xml))
        .withMessageContaining("DOCTYPE");
  }

  @ParameterizedTest
  @CsvSource({
    "Negative, great, line 10: not SemEval XML: expected polarity",
    "&amp;, &, line 3",
    "<text>Rude staff.</text>, '', line 8: not SemEval XML: a <sentence> has opinions but no",
    "</sentences>, </sentences><Opinion/>, sentence-level files",
    "Opinion, Aside, no <sentence> holds",
    "UTF-8, UTF-9, not SemEval XML"
  })
  void aBrokenFileGivesTheLineAndCause(String from, String to, String message) {
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> read(FROM_2015.replace(from, to)))
        .withMessageContaining(message);
  }

  @Test
  void escapedSignsAreNotLimited() throws IOException {
    String many = FROM_2015.replace("We came", "&quot;&amp;&#33;".repeat(60_000));
    assertThat(read(many).evaluate(LEXICON).size()).isEqualTo(4);
  }

  @Test
  void deepNestingIsRefused() {
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> read("<a>".repeat(200) + "</a>".repeat(200)))
        .withMessageContaining("depth");
  }

  /** Run it long with {@code -Djqwik.tries.default=200000}. */
  @Property(seed = "1")
  void aMutatedFileGivesATestOrOurOwnError(@ForAll long seed) throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    byte[] bytes = FROM_2015.getBytes(UTF_8);
    for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
      int copied = bytes[random.nextInt(bytes.length)];
      bytes[random.nextInt(bytes.length)] =
          (byte) (random.nextBoolean() ? copied : random.nextInt());
    }
    try {
      assertThat(SentenceEvaluator.read(new ByteArrayInputStream(bytes)).evaluate(LEXICON).size())
          .isBetween(1, 4);
    } catch (FileFormatException refused) {
      assertThat(refused.file()).isEqualTo("the XML stream");
    }
  }

  private static SentenceEvaluator read(String xml) throws IOException {
    return SentenceEvaluator.read(new ByteArrayInputStream(xml.getBytes(UTF_8)));
  }
}
