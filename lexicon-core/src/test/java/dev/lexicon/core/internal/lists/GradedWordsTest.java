package dev.lexicon.core.internal.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GradedWordsTest {
  private static Map<String, String> read(String list) {
    return GradedWords.read(new ByteArrayInputStream(list.getBytes(UTF_8)));
  }

  @Test
  void aWrittenTermBeatsAGeneratedOneAndThatAVariant() {
    String list =
        """
        {e}\t|e
        variants\té=e
        except\tcote
        0.3\tsalé{e}, coté
        -0.5\tsal{e|es}
        -0.1\tsalée
        """;
    assertThat(read(list))
        .containsOnlyKeys("salé", "salée", "salee", "sale", "sales", "coté")
        .containsAllEntriesOf(Map.of("salé", "0.3", "sale", "-0.5", "salée", "-0.1"));
  }

  @Test
  void aMisspeltSetIsAnError() {
    assertThatIllegalArgumentException().isThrownBy(() -> read("0.5\tbuen{os}"));
  }
}
