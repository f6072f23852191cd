package dev.lexicon.cli;

import dev.lexicon.core.job.Progress;
import dev.lexicon.core.job.ProgressListener;
import java.io.PrintStream;

/** One line that is drawn again and again, on a terminal only. */
final class ProgressBar implements ProgressListener {
  private static final int WIDTH = 24;
  private static final long NANOS_BETWEEN = 100_000_000;
  private static final String ERASE = "\r\033[K";

  private final PrintStream err;
  private final boolean shown;
  private String stage = "";
  private long drawnAt;

  ProgressBar(PrintStream err, boolean shown) {
    this.err = err;
    this.shown = shown;
  }

  @Override
  public synchronized void onProgress(Progress progress) {
    long now = System.nanoTime();
    if (!shown || (progress.stage().equals(stage) && now - drawnAt < NANOS_BETWEEN)) {
      return;
    }
    stage = progress.stage();
    drawnAt = now;
    String amount = Words.number(progress.done());
    if (progress.total() > 0) {
      double share = Math.min(1, (double) progress.done() / progress.total());
      int full = (int) (share * WIDTH);
      amount = "[" + "#".repeat(full) + "-".repeat(WIDTH - full) + "] " + (int) (100 * share) + "%";
    }
    err.print(ERASE + stage + " " + amount);
  }

  synchronized void clear() {
    if (!stage.isEmpty()) {
      err.print(ERASE);
      stage = "";
    }
  }
}
