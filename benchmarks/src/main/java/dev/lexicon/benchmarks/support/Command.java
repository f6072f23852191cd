package dev.lexicon.benchmarks.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Another process, timed from its start to its end. */
public final class Command {
  /**
   * A finished run.
   *
   * @param seconds the wall time
   * @param output its standard output
   */
  public record Result(double seconds, String output) {}

  private final List<String> words = new ArrayList<>();

  private Command(Object... words) {
    for (Object word : words) {
      this.words.add(word.toString());
    }
  }

  /** A program on the PATH, and its arguments. */
  public static Command of(Object... words) {
    return new Command(words);
  }

  /** A main class in a new JVM, with this one's class path. */
  public static Command java(Class<?> main, List<String> jvmFlags, Object... args) {
    return java(
        List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1)),
        main,
        jvmFlags,
        args);
  }

  /** A main class in a new JVM, with the given class path. */
  public static Command java(
      List<String> classPath, Class<?> main, List<String> jvmFlags, Object... args) {
    List<Object> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java"));
    words.addAll(jvmFlags);
    words.add("-Dlexicon.data=" + Data.path(""));
    words.addAll(List.of("-cp", String.join(File.pathSeparator, classPath), main.getName()));
    words.addAll(List.of(args));
    return new Command(words.toArray());
  }

  /** Runs to the end. Its errors go to ours, and a failure is thrown. */
  public Result run() throws IOException {
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try {
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.waitFor() != 0) {
        throw new IOException(
            words.get(0) + " ended with status " + process.exitValue() + "\n" + output);
      }
      return new Result((System.nanoTime() - start) / 1e9, output);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    } finally {
      process.destroy();
    }
  }
}
