package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.corpus.LeftOut;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the readers chose and passed over, for the summary. Thread-safe. */
public final class ReadNotes {
  private static final int PLACES_KEPT = 10;

  private final Set<String> textFields = new LinkedHashSet<>();
  private final Set<String> ratingFields = new LinkedHashSet<>();
  private final Map<LeftOut, Long> leftOut = new EnumMap<>(LeftOut.class);
  private final List<String> firstRunOn = new ArrayList<>();
  private long runOn;

  synchronized void textFrom(String field) {
    textFields.add(field.strip());
  }

  synchronized void ratingFrom(String field) {
    ratingFields.add(field.strip());
  }

  synchronized void leaveOut(LeftOut what, long count) {
    if (count > 0) {
      leftOut.merge(what, count, Long::sum);
    }
  }

  synchronized void runOnAt(String file, long line) {
    if (runOn++ < PLACES_KEPT) {
      firstRunOn.add(file + ", line " + line);
    }
  }

  public synchronized List<String> textFields() {
    return List.copyOf(textFields);
  }

  public synchronized List<String> ratingFields() {
    return List.copyOf(ratingFields);
  }

  public synchronized Map<LeftOut, Long> leftOut() {
    return Map.copyOf(leftOut);
  }

  /** Returns how many records seem to have swallowed the rows below them. */
  public synchronized long runOn() {
    return runOn;
  }

  public synchronized List<String> firstRunOn() {
    return List.copyOf(firstRunOn);
  }
}
