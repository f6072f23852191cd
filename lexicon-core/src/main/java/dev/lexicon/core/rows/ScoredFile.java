package dev.lexicon.core.rows;

import dev.lexicon.core.Label;
import dev.lexicon.core.corpus.LeftOut;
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
 * @param addedFields the names of the new columns or keys, then any that later JSON objects got
 *     instead, because they had one of those
 * @param leftOut the parts of the input that were not taken for records, and so have no score
 * @param runOn records that seem to have swallowed the rows below them, after a stray quote
 * @param firstRunOn the file and line of the first ten of those
 */
public record ScoredFile(
    Map<Label, Long> labels,
    long broken,
    List<String> textFields,
    List<String> addedFields,
    Map<LeftOut, Long> leftOut,
    long runOn,
    List<String> firstRunOn) {
  /** Copies the collections. */
  public ScoredFile {
    labels = Collections.unmodifiableMap(new TreeMap<>(labels));
    textFields = List.copyOf(textFields);
    addedFields = List.copyOf(addedFields);
    leftOut = Collections.unmodifiableMap(new TreeMap<>(leftOut));
    firstRunOn = List.copyOf(firstRunOn);
  }

  /** Returns the number of records that were scored. */
  public long scored() {
    return labels.values().stream().mapToLong(count -> count).sum();
  }
}
