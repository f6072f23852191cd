package dev.lexicon.core.rows;

import dev.lexicon.core.Label;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a {@link FileScorer} did.
 *
 * @param labels how many records got each label
 * @param broken the broken records, which were passed on without a score
 * @param textFields the fields that the text came from, if the layout has fields
 * @param addedFields the names of the new columns or keys
 */
public record ScoredFile(
    Map<Label, Long> labels, long broken, List<String> textFields, List<String> addedFields) {
  /** Copies the collections. */
  public ScoredFile {
    labels = Collections.unmodifiableMap(new TreeMap<>(labels));
    textFields = List.copyOf(textFields);
    addedFields = List.copyOf(addedFields);
  }

  /** Returns the number of records that were scored. */
  public long scored() {
    return labels.values().stream().mapToLong(count -> count).sum();
  }
}
