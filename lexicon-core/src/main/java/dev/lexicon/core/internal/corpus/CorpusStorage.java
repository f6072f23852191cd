package dev.lexicon.core.internal.corpus;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The heap budget and the temporary file that a corpus shares with its views. Thread-safe. */
public final class CorpusStorage {
  final Path folder;
  final SpillStore tokens;
  final SpillStore texts;

  private final long tokenBudget;
  private final SpillFile file;
  private int users = 1;

  /** Gives tokens most of the budget, since learners read them many times and text rarely. */
  public CorpusStorage(long memoryBudget, @Nullable Path folder) {
    this.folder = folder != null ? folder : Path.of(System.getProperty("java.io.tmpdir"));
    file = newFile();
    tokenBudget = memoryBudget - memoryBudget / 4;
    tokens = new SpillStore(tokenBudget, file);
    texts = new SpillStore(memoryBudget - tokenBudget, file);
  }

  /** Returns an empty store with a file of its own, and as much of the heap as the tokens have. */
  SpillStore newStore() {
    return new SpillStore(tokenBudget, newFile());
  }

  private SpillFile newFile() {
    return new SpillFile(folder, "the corpus");
  }

  synchronized void retain() {
    if (users == 0) {
      throw new IllegalStateException("The corpus is closed");
    }
    users++;
  }

  /** Ends one use; the last one frees the file. */
  public synchronized void release() {
    if (--users == 0) {
      file.close();
    }
  }
}
