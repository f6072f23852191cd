package dev.lexicon.embeddings.internal.skipgram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class AliasTableTest {
  @Property(tries = 30, seed = "1")
  void drawsFollowTheWeights(
      @ForAll @Size(min = 1, max = 20) List<@IntRange(min = 1, max = 1000) Integer> weights) {
    AliasTable table = new AliasTable(weights.stream().mapToDouble(weight -> weight).toArray());
    SplittableRandom random = new SplittableRandom(1);
    double[] shares = new double[weights.size()];
    for (int i = 0; i < 100_000; i++) {
      shares[table.draw(random.nextLong())] += 1e-5;
    }
    double total = weights.stream().mapToInt(weight -> weight).sum();
    assertThat(shares)
        .containsExactly(
            weights.stream().mapToDouble(weight -> weight / total).toArray(), within(0.007));
  }
}
