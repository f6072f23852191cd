package dev.lexicon.core.internal.files;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.locks.LockSupport;

/**
 * A stream whose writer may wait for an answer to each line. While its start is being sampled, it
 * seems to end where the writer pauses after a whole line of text.
 */
public final class LiveStream extends FilterInputStream {
  /** A writer that is merely a little slow gets this long, once, to fill the sample. */
  private static final int PATIENCE_MILLIS = 30;

  private int patience = PATIENCE_MILLIS;
  private boolean sampling = true;
  private boolean afterLine;

  public LiveStream(InputStream in) {
    super(in);
  }

  /** From now on, waits for the writer as any stream does. */
  public void endSample() {
    sampling = false;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    while (sampling && afterLine && length > 0 && in.available() == 0) {
      if (patience-- <= 0) {
        return -1;
      }
      LockSupport.parkNanos(1_000_000);
    }
    int count = in.read(buffer, offset, length);
    for (int i = offset; sampling && i < offset + count; i++) {
      afterLine = buffer[i] == '\n';
      sampling = (buffer[i] & 0xff) >= '\t'; // Packed bytes have no lines.
    }
    return count;
  }
}
