package dev.lexicon.embeddings.internal.train;

import dev.lexicon.embeddings.internal.table.VectorTable;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;

/** What a trainer hands back: the vectors, and the record of how they were made. */
public record TrainedVectors(VectorTable table, Map<String, String> provenance) {
  /** Collects the vectors, which {@code source} writes into an array row by row. */
  public static TrainedVectors collect(
      List<String> words,
      VectorSettings settings,
      Map<String, String> provenance,
      ObjIntConsumer<float[]> source) {
    VectorTable.Builder table = new VectorTable.Builder(settings.dimensions());
    float[] vector = new float[settings.dimensions()];
    for (int row = 0; row < words.size(); row++) {
      source.accept(vector, row);
      settings.requireBelow(VectorTable.MAX_LENGTH, VectorTable.length(vector));
      table.add(words.get(row), vector);
    }
    return new TrainedVectors(table.build(), provenance);
  }
}
