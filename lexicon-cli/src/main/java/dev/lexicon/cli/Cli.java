package dev.lexicon.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Chooses the command, runs it, and turns its end into an exit code. */
@Command(
    name = "lexicon",
    customSynopsis = "lexicon COMMAND [FILE] [OPTIONS]",
    description = "%nLearns what words mean in your own reviews, and scores text with that.",
    commandListHeading = "%nCommands:%n",
    optionListHeading = "%nOptions:%n",
    footer = {
      "%nExamples:",
      "  lexicon learn reviews.csv --out shop.tsv --insights insights.html",
      "  lexicon score tickets.csv --lexicon shop.tsv --out scored.csv",
      "  lexicon explain \"The soup wasn't bad at all\"",
      "%nFor a command's options: lexicon COMMAND --help",
      "Exit codes: 0 done, 1 failed, 2 wrong options, 130 stopped by Ctrl-C."
    })
final class Cli {
  static final List<String> COMMANDS =
      List.of("learn", "score", "explain", "insights", "report", "diff", "evaluate", "vectors");

  private static final int FAILED = 1;
  private static final int WRONG_OPTIONS = 2;
  private static final int STOPPED = 130;
  private static final int READER_LEFT = 141;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  static Subcommand command(String name) {
    return switch (name) {
      case "learn" -> new LearnCommand();
      case "score" -> new ScoreCommand();
      case "explain" -> new ExplainCommand();
      case "insights" -> new InsightsCommand();
      case "report" -> new ReportCommand();
      case "diff" -> new DiffCommand();
      case "evaluate" -> new EvaluateCommand();
      case "vectors" -> new VectorsCommand();
      default -> throw new IllegalArgumentException(name);
    };
  }

  static int run(Terminal terminal, String... args) {
    if (args.length > 0 && args[0].equals("help")) {
      return args.length > 1 ? run(terminal, args[1], "--help") : run(terminal, "--help");
    }
    // Describing a command takes picocli a while, so only the named one is described.
    Subcommand command = args.length > 0 && COMMANDS.contains(args[0]) ? command(args[0]) : null;
    CommandLine line = command != null ? parser(command) : overview();
    String name = command != null ? "lexicon " + args[0] : "lexicon";
    try {
      line.parseArgs(Arrays.copyOfRange(args, command != null ? 1 : 0, args.length));
      if (line.isVersionHelpRequested()) {
        terminal.print(
            "lexicon "
                + Objects.toString(
                    Cli.class.getPackage().getImplementationVersion(), "unpackaged"));
      } else if (line.isUsageHelpRequested()) {
        terminal.print(help(line.setCommandName(name)));
      } else if (command == null) {
        terminal.warn(help(line));
        return WRONG_OPTIONS;
      } else {
        command.run(terminal, line.getCommandSpec());
      }
      return 0;
    } catch (ParameterException e) {
      terminal.warn("lexicon: " + Messages.ofUsage(e) + "\nSee " + name + " --help.");
      return WRONG_OPTIONS;
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      return failed(
          e instanceof UncheckedIOException wrapper
              ? Objects.requireNonNull(wrapper.getCause())
              : e,
          line,
          terminal);
    } finally {
      terminal.progress.clear();
    }
  }

  private static int failed(Throwable e, CommandLine line, Terminal terminal) {
    if (terminal.isStopped()) {
      terminal.warn("lexicon: stopped; no file was left half written.");
      return STOPPED;
    }
    if (String.valueOf(e.getMessage()).endsWith("Broken pipe")) {
      return READER_LEFT; // As after "| head".
    }
    terminal.warn("lexicon: " + new Messages(line.getCommandSpec()).of(e));
    if (Boolean.getBoolean("lexicon.trace")) {
      StringWriter trace = new StringWriter();
      e.printStackTrace(new PrintWriter(trace));
      terminal.warn(trace.toString());
    }
    return FAILED;
  }

  private static CommandLine overview() {
    CommandLine line = parser(new Cli());
    COMMANDS.forEach(name -> line.addSubcommand(name, command(name)));
    return line;
  }

  static CommandLine parser(Object command) {
    boolean takesText = command instanceof ExplainCommand; // It may begin with a dash.
    return new CommandLine(command)
        .setUnmatchedOptionsArePositionalParams(takesText)
        .setPosixClusteredShortOptionsAllowed(!takesText)
        .setExpandAtFiles(false) // A tweet may begin with @.
        .setUsageHelpWidth(100)
        .setUsageHelpLongOptionsMaxWidth(30);
  }

  private static String help(CommandLine line) {
    return line.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing();
  }
}
