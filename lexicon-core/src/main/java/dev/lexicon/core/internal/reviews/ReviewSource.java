package dev.lexicon.core.internal.reviews;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Records in their order. Calls never overlap. */
public interface ReviewSource extends Closeable {
  /** Returns the next record, or null at the end. An exception here cannot be skipped. */
  @Nullable UnparsedReview next() throws IOException;

  /** Returns the names of the fields, for messages, if the format has any. */
  default List<String> fields() {
    return List.of();
  }

  /** Returns the last record's number in its file, from 1. */
  long row();

  /** Returns the path within a folder of the file that the last record came from, or "". */
  default String file() {
    return "";
  }

  /** Returns all of the last record, if the read is copying and there is more than its text. */
  default @Nullable Original original() {
    return null;
  }

  /** Returns how the input is written, if the read is copying and its records can be. */
  default Original.@Nullable Dialect dialect() {
    return null;
  }

  /** Returns whether {@link #next} would wait for a writer, who may be waiting for an answer. */
  default boolean isWaiting() throws IOException {
    return false;
  }

  /** Returns the rating scale, if the format fixes it. */
  default @Nullable RatingScale scale() {
    return null;
  }

  /** Returns whether only the thread that started the read may call {@link #next}. */
  default boolean staysOnCallingThread() {
    return false;
  }

  /** Returns the check to run at the end. It is small, since a folder keeps one for each shard. */
  default EndCheck endCheck() {
    return () -> {};
  }

  /** Checks what can only be known once every record has been parsed. */
  interface EndCheck {
    void run() throws IOException;
  }
}
