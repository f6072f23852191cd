package dev.lexicon.embeddings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class WordVectorsTest {
  private static WordVectors compass() throws IOException {
    return Samples.vectors("east 2 0\nnorth_east 3 4\nnorth 0 1\nwest -1 0\nnowhere 0 0\n");
  }

  @Test
  void similarityIsTheCosine() throws IOException {
    assertThat(compass().similarity("east", "north_east")).isCloseTo(0.6, within(1e-9));
    assertThat(compass().similarity("east", "west")).isEqualTo(-1);
    assertThat(compass().similarity("east", "nowhere")).isZero();
  }

  @Test
  void nearestLeavesOutTheWordAndBreaksTiesByOrder() throws IOException {
    assertThat(compass().nearest("east", Integer.MAX_VALUE))
        .extracting(Neighbour::word)
        .containsExactly("north_east", "north", "nowhere", "west");
    assertThat(compass().nearest(new float[] {5, 0}, 1)).containsExactly(new Neighbour("east", 1));
  }

  @Test
  void wordsAreAlsoFoundInNormalForm() throws IOException {
    assertThat(compass().vector("North East")).containsExactly(3, 4);
    assertThat(compass().contains("EAST")).isTrue();
    assertThat(compass().contains("")).isFalse();
    assertThat(Samples.vectors("Good 1\ngood 2\n").vector("Good")).containsExactly(1);
  }

  @Test
  void anUnknownWordGetsNearSpellings() {
    assertThatThrownBy(() -> compass().nearest("nroth", 3))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage("The word \"nroth\" has no vector. Near spellings: north.");
  }

  @Test
  void aCallerCannotChangeTheVectors() throws IOException {
    WordVectors vectors = compass();
    vectors.vector("east")[0] = 9;
    assertThat(vectors.vector("east")).containsExactly(2, 0);
    assertThat(vectors.words()).isUnmodifiable();
  }

  @Property(tries = 15, seed = "1")
  void nearestAgreesWithSortingEveryWord(
      @ForAll @IntRange(min = 2, max = 2500) int size,
      @ForAll @IntRange(min = 1, max = 13) int dimensions,
      @ForAll @IntRange(min = 1, max = 30) int count)
      throws IOException {
    WordVectors vectors = Samples.randomVectors(size, dimensions, size);
    List<String> queries = vectors.words().subList(Math.max(0, size - 40), size);
    List<List<Neighbour>> found = vectors.nearest(queries, count, 3);
    for (int i = 0; i < queries.size(); i += 13) {
      String query = queries.get(i);
      double[] negated =
          vectors.words().stream()
              .filter(word -> !word.equals(query))
              .mapToDouble(word -> -vectors.similarity(query, word))
              .sorted()
              .limit(count)
              .toArray();
      assertThat(found.get(i)).isEqualTo(vectors.nearest(query, count)).hasSize(negated.length);
      for (int rank = 0; rank < negated.length; rank++) {
        Neighbour neighbour = found.get(i).get(rank);
        assertThat(neighbour.similarity())
            .isCloseTo(-negated[rank], within(1e-5))
            .isCloseTo(vectors.similarity(query, neighbour.word()), within(1e-5));
      }
    }
  }
}
