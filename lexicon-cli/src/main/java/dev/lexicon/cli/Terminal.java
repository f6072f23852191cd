package dev.lexicon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.internal.NamedOutput;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The standard streams: results go to one, and all else to the other. Both are UTF-8. */
final class Terminal {
  final OutputStream out;
  final ProgressBar progress;

  /** Whether a person would have to type the input. */
  final boolean typing;

  boolean quiet;
  private final InputStream in;
  private final PrintStream err;
  private final List<Closeable> pipes = new CopyOnWriteArrayList<>();
  private volatile boolean stopped;

  Terminal(InputStream in, OutputStream out, OutputStream err, boolean watched, boolean typing) {
    this.in = in;
    this.out = new NamedOutput(out, "standard output");
    this.err = new PrintStream(err, true, UTF_8);
    this.typing = typing;
    progress = new ProgressBar(this.err, watched && !"dumb".equals(System.getenv("TERM")));
  }

  InputStream in() {
    return in instanceof FileInputStream pipe ? stoppable(pipe) : in;
  }

  /** A plain read of a silent pipe would outlast Ctrl-C. A channel's ends when it is closed. */
  InputStream stoppable(FileInputStream pipe) {
    pipes.add(pipe.getChannel());
    return new FilterInputStream(Channels.newInputStream(pipe.getChannel())) {
      @Override
      public int available() throws IOException {
        return pipe.available();
      }
    };
  }

  void stop() {
    stopped = true;
    for (Closeable pipe : pipes) {
      try {
        pipe.close();
      } catch (IOException e) {
        // The process is about to end.
      }
    }
  }

  boolean isStopped() {
    return stopped || Thread.currentThread().isInterrupted();
  }

  /** Prints a result, and a line end. */
  void print(String text) throws IOException {
    progress.clear();
    out.write((text + "\n").getBytes(UTF_8));
    out.flush();
  }

  void note(String text) {
    if (!quiet) {
      warn(text);
    }
  }

  /** Prints what even a quiet run must say. */
  void warn(String text) {
    progress.clear();
    err.print(Words.printable(text) + "\n");
  }
}
