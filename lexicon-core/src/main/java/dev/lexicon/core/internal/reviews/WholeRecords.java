package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.corpus.CorpusFormat;
import dev.lexicon.core.text.TextRules;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A read that gives every record whole, and leaves ratings and dates unread.
 *
 * @param name what errors call the input
 * @param rules those that the caller stated
 */
public record WholeRecords(
    ReviewSource source, ReadOptions options, String name, @Nullable TextRules rules)
    implements Closeable {
  /** Starts such a read. */
  public interface Opener {
    WholeRecords open() throws IOException;
  }

  /** Returns whether the input is a stream. */
  public boolean isStream() {
    return name.equals(ReviewFiles.STREAM);
  }

  /** Returns the layout that a file's name stands for, if any. */
  public static @Nullable CorpusFormat byExtension(String file) {
    return FormatRecogniser.byExtension(file);
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
