package dev.lexicon.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Joins the command line to the process: its streams, its exit code and Ctrl-C. */
public final class Main {
  /** A stopped job gets this long to remove its draft. */
  private static final int STOP_SECONDS = 5;

  private Main() {}

  /** Runs a command, and exits. */
  public static void main(String[] args) {
    Terminal terminal =
        new Terminal(
            new FileInputStream(FileDescriptor.in),
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err),
            isTerminal(2),
            isTerminal(0));
    Thread job = Thread.currentThread();
    CountDownLatch ended = new CountDownLatch(1);
    Thread stop =
        new Thread(
            () -> {
              job.interrupt();
              terminal.stop();
              try {
                boolean unused = ended.await(STOP_SECONDS, TimeUnit.SECONDS);
              } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
              }
            });
    Runtime.getRuntime().addShutdownHook(stop);
    int code;
    try {
      code = Cli.run(terminal, args);
    } finally {
      ended.countDown();
    }
    System.exit(code); // After a signal this blocks, and the signal's code stands.
  }

  /** Java cannot ask this of one stream. The launcher says, and so does Linux. */
  private static boolean isTerminal(int descriptor) {
    if (Boolean.getBoolean("lexicon.terminal" + descriptor)) {
      return true;
    }
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException | UnsupportedOperationException e) {
      return false;
    }
  }
}
