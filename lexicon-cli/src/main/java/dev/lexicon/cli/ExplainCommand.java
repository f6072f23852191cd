package dev.lexicon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.internal.files.LiveStream;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.text.TextRules;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.UnmatchedArgumentException;

@Command(
    name = "explain",
    header = "Show a text's score, and the words behind it.",
    description =
        "Scores run from -1 to 1. The reasons add up, and their sum is squeezed into that range.",
    footer = {
      "  lexicon explain \"The soup wasn't bad at all\"",
      "  lexicon explain \"It clogs on pet hair\" --lexicon shop.tsv --json"
    })
final class ExplainCommand extends Subcommand {
  @Parameters(
      paramLabel = "TEXT",
      parameterConsumer = AnyText.class,
      description =
          "The text. Without one, each line of standard input is explained. Put -- before one that looks like an option.")
  List<String> words = new ArrayList<>();

  @Option(
      names = {"-l", "--lexicon"},
      order = 1,
      paramLabel = "LEXICON",
      description = ScoreCommand.LEXICON)
  List<Path> lexicons = new ArrayList<>();

  @Option(
      names = "--language",
      order = 2,
      paramLabel = "CODE",
      description = "Such as en or de. Default: told from the text.")
  @Nullable String language;

  /** Picocli by itself would refuse "-lovely", since -l is an option. */
  static final class AnyText implements IParameterConsumer {
    @Override
    public void consumeParameters(Stack<String> args, ArgSpec parameter, CommandSpec command) {
      parameter.<List<String>>getValue().add(args.pop());
    }
  }

  @Override
  void run() throws IOException {
    for (String word : words) {
      if (word.matches("--?[A-Za-z][\\w-]*(=.*)?")
          && !spec.commandLine().getParseResult().originalArgs().contains("--")) {
        throw new UnmatchedArgumentException(spec.commandLine(), List.of(word));
      }
    }
    TextRules rules = ReadingOptions.rulesOf(language, this);
    Scorer scorer =
        !lexicons.isEmpty()
            ? Scorer.ofAll(LexiconFlag.read(lexicons, rules))
            : rules != null ? Scorer.of(Lexicons.of(rules.language())) : Scorer.builtIn();
    if (!words.isEmpty() && !words.equals(List.of("-"))) {
      if (words.size() == 1 && new File(words.get(0)).isFile()) {
        terminal.warn(
            "This explains the file's name. For its rows: lexicon score "
                + words.get(0)
                + " --reasons");
      }
      // Words without spaces are one text that lacks its quotes.
      for (String text :
          words.stream().anyMatch(word -> word.contains(" "))
              ? words
              : List.of(String.join(" ", words))) {
        if (text.indexOf('\uFFFD') >= 0
            && !"UTF-8".equals(System.getProperty("sun.jnu.encoding"))) {
          throw misuse(
              "Java could not read some letters of the text; set LC_ALL=C.UTF-8, or give the text on standard input");
        }
        print(Explanations.of("", text, scorer, ""));
      }
      return;
    }
    if (terminal.typing) {
      terminal.note("Type a text and press Enter. Ctrl-D ends.");
    }
    LiveStream in = new LiveStream(terminal.in());
    TextInput lines = TextInput.open(in, Input.STANDARD, UTF_8);
    in.endSample();
    for (String text = lines.readLine(); text != null; text = lines.readLine()) {
      print(Explanations.of("", text, scorer, ""));
    }
  }
}
