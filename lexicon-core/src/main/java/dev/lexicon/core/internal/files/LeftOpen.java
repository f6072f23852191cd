package dev.lexicon.core.internal.files;

import java.io.FilterInputStream;
import java.io.InputStream;

/** A caller's stream, which our readers may not close. */
public final class LeftOpen extends FilterInputStream {
  public LeftOpen(InputStream in) {
    super(in);
  }

  @Override
  public void close() {}
}
