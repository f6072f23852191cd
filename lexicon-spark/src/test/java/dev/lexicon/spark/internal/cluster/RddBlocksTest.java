package dev.lexicon.spark.internal.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.fit.FeatureCounts;
import dev.lexicon.core.internal.fit.FeatureRows;
import dev.lexicon.core.internal.fit.Sums;
import dev.lexicon.spark.TestSpark;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RddBlocksTest {
  @RegisterExtension static final TestSpark spark = new TestSpark();

  @ParameterizedTest
  @ValueSource(ints = {1, 16, 17, 257})
  void sumsEveryBlockOnceAtAnyDepthOfTree(int partitions) {
    try (RddBlocks<Integer> blocks = oneToAHundred(partitions)) {
      assertThat(blocks.fold(new Total())).containsExactly(5_050);
    }
  }

  @Test
  void gathersThinlySpreadRows() {
    try (RddBlocks<Integer> blocks = oneToAHundred(20);
        Blocks<FeatureRows> rows = blocks.map(RddBlocksTest::rowOfLastDigit)) {
      FeatureCounts counts = FeatureCounts.of(rows, 10, FeatureRows.ALL);

      assertThat(((RddBlocks<FeatureRows>) rows).rdd().getNumPartitions()).isOne();
      assertThat(counts.rows(true)).isEqualTo(100);
      assertThat(counts.rowsWith(7)).isEqualTo(10);
    }
    assertThat(spark.context().getPersistentRDDs()).isEmpty();
  }

  private static RddBlocks<Integer> oneToAHundred(int partitions) {
    return new RddBlocks<>(
        spark.context().parallelize(IntStream.rangeClosed(1, 100).boxed().toList(), partitions));
  }

  private static FeatureRows rowOfLastDigit(int number) {
    FeatureRows.Builder rows = new FeatureRows.Builder(1);
    rows.add(true, 0, 1, new int[] {number % 10}, 1, 1);
    return rows.build();
  }

  private record Total() implements Blocks.Fold<Integer, long[]> {
    @Override
    public long[] empty() {
      return new long[1];
    }

    @Override
    public void add(long[] sum, Integer block) {
      sum[0] += block;
    }

    @Override
    public long[] merge(long[] sum, long[] other) {
      return Sums.add(sum, other);
    }
  }
}
