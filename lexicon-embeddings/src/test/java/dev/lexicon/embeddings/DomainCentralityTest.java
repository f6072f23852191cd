package dev.lexicon.embeddings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.core.Corpus;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class DomainCentralityTest {
  private static final Corpus CORPUS =
      Samples.corpus(
          List.of(
              "The soup, the soup, the soup, the soup: 5 5 5",
              "bread bread bread naan naan naan",
              "wine wine tea"));

  @Test
  void isTheMeanCosineOfTheCommonestContentWordsWithVectors() throws IOException {
    WordVectors vectors =
        Samples.vectors("the 1 1\n5 1 1\nsoup 2 0\nbread 3 4\nwine 0 1\ntea -1 0\n");
    DomainCentrality centrality = DomainCentrality.builder().words(3).build();
    assertThat(centrality.words(CORPUS, vectors)).containsExactly("soup", "bread", "wine");
    assertThat(centrality.measure(CORPUS, vectors)).isCloseTo((0.6 + 0 + 0.8) / 3, within(1e-6));
  }

  @Test
  void needsAPair() {
    assertThatThrownBy(
            () -> DomainCentrality.builder().build().measure(CORPUS, Samples.vectors("soup 1\n")))
        .hasMessageContaining("needs two words");
  }
}
