package dev.lexicon.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.core.aspect.Aspects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TargetEvaluatorTest {
  private static final String MODEL_WRITTEN =
      """
      <sentences>
        <sentence><text>Great soup but rude staff</text>
          <aspectTerm term="soup" polarity="positive" from="6" to="10"/>
          <aspectTerm term="staff" polarity="negative" from="20" to="25"/></sentence>
        <sentence><text>The wait was long</text>
          <Opinion target="wait" polarity="negative" from="4" to="8"/>
          <Opinion target="NULL" polarity="negative" from="0" to="0"/></sentence>
        <sentence><text>We had tea and so-so cake</text>
          <aspectTerm term="cake" polarity="conflict" from="21" to="25"/></sentence>
        <sentence><text>We had tea</text>
          <aspectTerm term="tea" polarity="neutral" from="7" to="10"/></sentence>
      </sentences>
      """;

  @Test
  void judgesEachTargetAndCountsThoseThatAreFound(@TempDir Path folder) throws IOException {
    TargetEvaluator test =
        TargetEvaluator.read(Files.writeString(folder.resolve("t.xml"), MODEL_WRITTEN));
    Evaluation plain = test.evaluate(Lexicons.english());
    assertThat(plain.size()).isEqualTo(4);
    assertThat(plain.count(Label.NEGATIVE, Label.NEUTRAL)).isEqualTo(1);
    AspectScorer scorer =
        AspectScorer.of(
            Lexicons.english(),
            Aspects.builder()
                .aspect("service", "staff", "wait")
                .pair("wait", "long", -0.5)
                .build());
    assertThat(test.evaluate(scorer).accuracy()).isEqualTo(1);
    assertThat(test.coverage(scorer)).isEqualTo(0.5);
  }

  @Test
  void offsetsOutsideTheSentenceAreRefused(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("t.xml"), MODEL_WRITTEN.replace("to=\"8\"", "to=\"80\""));
    assertThatThrownBy(() -> TargetEvaluator.read(file))
        .hasMessageContainingAll("t.xml", "target 3");
  }
}
