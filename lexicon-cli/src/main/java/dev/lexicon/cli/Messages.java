package dev.lexicon.cli;

import static java.util.stream.Collectors.joining;

import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.internal.reviews.ReviewFiles;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Says the library's messages in a command's terms. Each flag is named after a builder's method, so
 * {@code textField("body")} becomes {@code --text-field body}. Advice that still speaks of Java
 * after that is of no use here, and is dropped.
 */
final class Messages {
  /** The methods whose flags have other names. */
  static final Map<String, String> RENAMED = Map.of("keepFields", "--group-by");

  /** Text that is the user's, such as the names of fields; or a method, perhaps with arguments. */
  private static final Pattern PART =
      Pattern.compile(
          "\"[^\"]*\"|\\[[^]]*]|(?<![\\w./\\\\-])(?:Corpus\\.from\\([\\w.]*\\)\\.)?([a-z]\\w*+)"
              + "(?:\\(((?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\))?(?![./\\\\-]\\w)");

  private static final Pattern USERS_TEXT = Pattern.compile("\"[^\"]*\"|\\[[^]]*]");

  static final Pattern JAVA =
      Pattern.compile(
          "\\b[a-z]\\w*\\([^ ]|\\b(Induction|Lexicon[A-Z]\\w+|setRules|maxWords|module path)\\b"
              + "|\\b[A-Z]\\w+\\.(read|of|with[A-Z]\\w+|[A-Z]+_[A-Z_]+)\\b");

  /** Before each piece of advice. */
  private static final Pattern CLAUSE = Pattern.compile("(?=; |, or )|(?<=[a-z)\\]]\\.)(?= [A-Z])");

  private final CommandSpec command;

  Messages(CommandSpec command) {
    this.command = command;
  }

  String of(Throwable e) {
    if (e instanceof OutOfMemoryError) {
      return of("out of memory in " + HeapShare.describeHeap() + "; give the JVM more with -Xmx");
    }
    if (e instanceof FileSystemException fault && fault.getReason() == null) {
      return fault.getFile()
          + (e instanceof NoSuchFileException
              ? ": no such file"
              : e instanceof AccessDeniedException ? ": permission denied" : ": it cannot be used");
    }
    boolean expected =
        e instanceof IOException
            || e instanceof IllegalArgumentException
            || e instanceof IllegalStateException;
    return expected && e.getMessage() != null
        ? of(e.getMessage())
        : "this is a fault in Lexicon; to report it, run again with JAVA_OPTS=-Dlexicon.trace=true";
  }

  String of(String message) {
    String flagged =
        PART.matcher(message).replaceAll(part -> Matcher.quoteReplacement(flag(part, message)));
    String[] clauses = CLAUSE.split(flagged, -1);
    StringBuilder kept = new StringBuilder(clauses[0]);
    for (int i = 1; i < clauses.length; i++) {
      boolean isJava = JAVA.matcher(USERS_TEXT.matcher(clauses[i]).replaceAll("x")).find();
      kept.append(
          !isJava
              ? clauses[i]
              : clauses[i].endsWith(".") && !clauses[i].startsWith(" ") ? "." : "");
    }
    long twiceTheHeap = 1 + (Runtime.getRuntime().maxMemory() >> 29);
    return kept.toString()
        .replaceAll("-Xmx(?!\\d)", "-Xmx" + twiceTheHeap + "g")
        .replaceAll("(raise )?-Xmx", "$1JAVA_OPTS=-Xmx")
        .replace("raise JAVA_OPTS", "set JAVA_OPTS")
        .replace("the JVM", "Java")
        .replaceFirst("^" + ReviewFiles.STREAM, Input.STANDARD);
  }

  private String flag(MatchResult part, String message) {
    String method = part.group(1);
    if (method == null) {
      return part.group();
    }
    String arguments = part.group(2);
    // Without brackets or a capital, it is an ordinary word, unless a check of a value names it.
    boolean named =
        arguments != null
            || !method.equals(method.toLowerCase(Locale.ROOT))
            || (part.start() == 0 && message.startsWith(" must ", part.end()));
    OptionSpec option = named ? command.findOption(flagOf(method)) : null;
    if (option == null) {
      return part.group();
    }
    String value = arguments == null || option.arity().max() == 0 ? "" : value(arguments, option);
    return option.longestName() + (value.isEmpty() ? "" : " " + value);
  }

  static String flagOf(String method) {
    return RENAMED.getOrDefault(
        method, "--" + method.replaceAll("(?=[A-Z])", "-").toLowerCase(Locale.ROOT));
  }

  /** Returns Java arguments as they are typed after a flag. */
  private static String value(String arguments, OptionSpec option) {
    if (arguments.matches("\\.*")) {
      return "";
    }
    if (arguments.matches("(?s)[^\"]*\\b(file|prior|worst)\\b[^\"]*")) {
      return option.paramLabel(); // A variable.
    }
    String value =
        Pattern.compile(
                "\"([^\"]*)\"|[A-Z]\\w+\\.([A-Z\\d_]+\\b|\\w+(?=\\(\\)))|[A-Z]\\w+\\.\\w+|[() ]")
            .matcher(arguments)
            .replaceAll(
                piece ->
                    Matcher.quoteReplacement(
                        piece.group(1) != null
                            ? piece.group(1)
                            : Objects.toString(piece.group(2), "")
                                .toLowerCase(Locale.ROOT)
                                .replace('_', '-')));
    value = arguments.startsWith("Map.") ? value.replaceFirst(",", "=") : value;
    return value.matches("[\\w.,/=-]*") ? value : '"' + value + '"';
  }

  /** Words picocli's complaint about the arguments. */
  static String ofUsage(ParameterException e) {
    if (e instanceof UnmatchedArgumentException unmatched) {
      String word = unmatched.getUnmatched().get(0);
      boolean isCommand = e.getCommandLine().getCommand() instanceof Cli && !word.startsWith("-");
      String near =
          unmatched.getSuggestions().stream()
              .limit(1)
              .map(name -> "; did you mean " + name + "?")
              .collect(joining());
      return isCommand || word.startsWith("-")
          ? "there is no " + (isCommand ? "command " : "option ") + word + near
          : "did not expect \""
              + word
              + "\"; give one file, or a folder of them, and put a name with spaces in quotes";
    }
    return String.valueOf(e.getMessage())
        .replaceAll("is not an? (int|long)$", "is not a whole number")
        .replaceAll("is not a double$", "is not a number")
        .replaceAll("cannot convert ('.*') to (\\w+) \\(.*", "$1 is no known $2");
  }
}
