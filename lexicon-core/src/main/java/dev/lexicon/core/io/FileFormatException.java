package dev.lexicon.core.io;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A file's content is not what was expected. The message gives the file, the line and the cause.
 */
public final class FileFormatException extends IOException {
  private static final long serialVersionUID = 1L;

  private final String file;
  private final long line;

  /**
   * Reports bad content.
   *
   * @param file the file's name, or a description of the stream
   * @param line the line, counted from 1; 0 when the fault belongs to no one line
   * @param problem what was found and what was expected; never review text
   */
  public FileFormatException(String file, long line, String problem) {
    this(file, line, problem, null);
  }

  /** Reports bad content that a lower layer found. */
  public FileFormatException(String file, long line, String problem, @Nullable Throwable cause) {
    super(file + (line > 0 ? ", line " + line : "") + ": " + problem, cause);
    this.file = file;
    this.line = line;
  }

  /** Returns the file's name, or a description of the stream. */
  public String file() {
    return file;
  }

  /** Returns the line, counted from 1, or 0 when the fault belongs to no one line. */
  public long line() {
    return line;
  }
}
