package dev.lexicon.benchmarks.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Another process, timed from its start to its end. */
public final class Command {
  /** The JVM flag for the faster vector kernel. */
  public static final String VECTOR_API = "--add-modules=jdk.incubator.vector";

  /** What a user's program has. With Spark's 200 jars too, a new JVM would be slower. */
  private static final Pattern USERS_CLASS_PATH =
      Pattern.compile(
          "classes|(lexicon|fastutil-core|jackson-core|fastcsv|commons-(io|text|lang3)|slf4j|ejml"
              + "|j2html|icu4j|opennlp)-.*jar");

  /**
   * A finished run.
   *
   * @param seconds the wall time
   * @param output its standard output, in which a line of a name and a number is a figure
   */
  public record Result(double seconds, String output) {
    /** Returns whether it printed the named figure. */
    public boolean has(String name) {
      return printed(name).findAny().isPresent();
    }

    /** Returns the named figure. */
    public double figure(String name) {
      return printed(name)
          .map(line -> Double.parseDouble(line.substring(name.length())))
          .findFirst()
          .orElseThrow(() -> new IllegalStateException("no " + name + " in " + output));
    }

    private Stream<String> printed(String name) {
      return output.lines().filter(line -> line.startsWith(name + " "));
    }
  }

  private final List<String> words;

  private Command(List<String> words) {
    this.words = words;
  }

  /** A program on the PATH, and its arguments. */
  public static Command of(String... words) {
    return new Command(List.of(words));
  }

  /** One of the peers' scripts. */
  public static Command python(String script, Object... args) {
    return of("python", "benchmarks/peers/" + script).with(args);
  }

  /** A main class in a new JVM, with the library and its dependencies. */
  public static Command java(Class<?> main, List<String> flags, Object... args) {
    String classPath =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .filter(entry -> USERS_CLASS_PATH.matcher(new File(entry).getName()).matches())
            .collect(Collectors.joining(File.pathSeparator));
    return jvm(classPath, main, flags).with(args);
  }

  /** A main class in a new JVM that has Spark too. MLlib's BLAS can use the Vector API. */
  public static Command spark(Class<?> main, Object... args) {
    List<String> flags = new ArrayList<>(List.of("-Xmx4g", VECTOR_API));
    for (String opened : List.of("sun.nio.ch", "java.nio", "java.util", "java.lang.invoke")) {
      flags.add("--add-opens=java.base/" + opened + "=ALL-UNNAMED");
    }
    return jvm(System.getProperty("java.class.path"), main, flags).with(args);
  }

  private static Command jvm(String classPath, Class<?> main, List<String> flags) {
    return of(Path.of(System.getProperty("java.home"), "bin", "java").toString())
        .with(flags.toArray())
        .with("-Dlexicon.data=" + Data.path(""), "-cp", classPath, main.getName());
  }

  /** Returns this command with more arguments. */
  public Command with(Object... more) {
    return new Command(
        Stream.concat(words.stream(), Arrays.stream(more).map(Object::toString)).toList());
  }

  /** Runs to the end. Its errors go to ours, and a failure is thrown. */
  public Result run() {
    try {
      return finish();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Result finish() throws IOException {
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
      return new Result(Clock.since(start), output);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    } finally {
      process.destroy();
    }
  }
}
