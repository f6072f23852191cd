package dev.lexicon.cli;

import dev.lexicon.core.internal.AtomicFile;
import dev.lexicon.core.job.JobBuilder;
import dev.lexicon.core.job.ProgressListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** What every command has. */
@Command(
    abbreviateSynopsis = true,
    sortOptions = false,
    separator = " ",
    synopsisHeading = "%nUsage: ",
    descriptionHeading = "%n",
    parameterListHeading = "%n",
    footerHeading = "%nExamples:%n")
@SuppressWarnings("NullAway.Init")
abstract class Subcommand {
  @Option(names = "--json", order = 90, description = "Print the result as JSON.")
  boolean json;

  @Option(
      names = {"-q", "--quiet"},
      order = 91,
      description = "Print only results, warnings and errors.")
  boolean quiet;

  @Option(
      names = "--threads",
      paramLabel = "N",
      order = 92,
      description = "The most cores to use. Default: all.")
  @Nullable Integer threads;

  @Option(
      names = "--seed",
      paramLabel = "N",
      order = 93,
      description = "The seed of random choices. Default: 1.")
  long seed = 1;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      order = 94,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      hidden = true)
  boolean version;

  Terminal terminal;
  CommandSpec spec;

  abstract void run() throws IOException;

  final void run(Terminal given, CommandSpec parsed) throws IOException {
    terminal = given;
    spec = parsed;
    terminal.quiet = quiet;
    if (threads != null && threads < 1) {
      throw misuse("--threads must be at least 1, not " + threads);
    }
    run();
  }

  /** Gives a job the settings that all share. */
  final <B extends JobBuilder<B>> B job(B builder) {
    set(threads, builder::threads);
    builder.progress(quiet ? ProgressListener.NONE : terminal.progress);
    return builder.seed(seed);
  }

  /** Passes on an option that was given. The library checks its value. */
  final <T> void set(@Nullable T value, Consumer<T> setter) {
    try {
      if (value != null) {
        setter.accept(value);
      }
    } catch (IllegalArgumentException e) {
      throw misuse(new Messages(spec).of(e));
    }
  }

  final ParameterException misuse(String problem) {
    return new ParameterException(spec.commandLine(), problem);
  }

  /** Prints the result for people, or for programs. */
  final void print(Result result) throws IOException {
    terminal.print(json ? result.json() : result.text());
  }

  /**
   * Throws, before any time is spent, unless each output can be written and is a file of its own.
   */
  final void requireWritable(List<Path> inputs, @Nullable Path... outputs) throws IOException {
    Set<Path> written = new HashSet<>();
    for (Path output : outputs) {
      if (output != null) {
        if (output.toString().equals("-")) {
          throw misuse("this result cannot go to standard output; name a file");
        }
        if (!written.add(output.toAbsolutePath().normalize())) {
          throw misuse(output + " is named for two results; choose another name for one");
        }
        AtomicFile.requireWritable(output, inputs);
      }
    }
  }

  /** Only learning may replace a lexicon, which can hold somebody's corrections. */
  final void spareLexicons(@Nullable Path... outputs) throws IOException {
    for (Path output : files(List.of(), outputs)) {
      if (Input.isLexicon(output)) {
        throw misuse(
            output
                + " is a lexicon or aspects file, which writing would destroy; to use a lexicon, give it with --lexicon");
      }
    }
  }

  /** A page replaces only a page. */
  final void requirePage(@Nullable Path page) {
    if (page != null && Files.isRegularFile(page) && !page.toString().matches("(?is).*\\.html?")) {
      throw misuse(page + " is no page, and writing one would destroy it; end the name in .html");
    }
  }

  /** Returns the files that were given, of these and of those. */
  static List<Path> files(List<Path> these, @Nullable Path... those) {
    return Stream.concat(these.stream(), Arrays.stream(those).filter(Objects::nonNull)).toList();
  }
}
