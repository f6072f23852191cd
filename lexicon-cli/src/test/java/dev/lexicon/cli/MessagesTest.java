package dev.lexicon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.adapt.AspectDiscovery;
import dev.lexicon.adapt.Induction;
import dev.lexicon.core.CorpusBuilder;
import dev.lexicon.embeddings.GloVe;
import dev.lexicon.embeddings.SkipGram;
import dev.lexicon.eval.insight.Insights;
import dev.lexicon.eval.report.Report;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MessagesTest {
  private static final Pattern COMMENT_OR_LITERAL =
      Pattern.compile(
          "(?s)/\\*.*?\\*/|//[^\\n]*|'(?:[^'\\\\]|\\\\.)+?'|((?:\"(?:[^\"\\\\\\n]|\\\\.)*+\"(?:\\s*\\+\\s*(?=\"))?)++)");

  /** Wider than what {@link Messages} looks for, so that a new kind of Java fails here. */
  private static final Pattern JAVA =
      Pattern.compile(
          "\\w\\(|(?<![\\w/-])[a-z]+[A-Z]\\w+(?![\\w/])|\\b(?!GloVe|OpenDocument|NumPy|SemEval|JavaScript)[A-Z][a-z]+[A-Z]\\w+|\\b[A-Z][a-z]+\\.[a-zA-Z]|Induction|Adaptation|JVM");

  /** No command runs these; or their messages are of a call that no command makes, or of none. */
  private static final Pattern UNREACHED =
      Pattern.compile(
          "SedLex|Backpropagation|Pmi|DomainWords|RangeTransform|Comparison|SemEvalReader|Review|LexiconMerge|Summary|Fingerprint|HtmlDocument|Axes|Insights");

  private static final List<Class<?>> BUILDERS =
      List.of(
          CorpusBuilder.class,
          Adaptation.Builder.class,
          Induction.Builder.class,
          AspectDiscovery.Builder.class,
          Insights.Builder.class,
          Report.Builder.class,
          SkipGram.Builder.class,
          GloVe.Builder.class);

  private static Messages of(String command) {
    return new Messages(Cli.parser(Cli.command(command)).getCommandSpec());
  }

  /** Returns the library's strings of several words, with adjoining ones joined. */
  private static List<String> sentences() throws IOException {
    List<String> found = new ArrayList<>();
    for (String module : List.of("core", "embeddings", "adapt", "eval")) {
      try (Stream<Path> files = Files.walk(Path.of("../lexicon-" + module, "src/main/java"))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          if (!UNREACHED.matcher(file.getFileName().toString().replace(".java", "")).matches()) {
            COMMENT_OR_LITERAL
                .matcher(Files.readString(file))
                .results()
                .map(match -> match.group(1))
                .filter(Objects::nonNull)
                .map(text -> text.substring(1, text.length() - 1))
                .map(text -> text.replaceAll("(?<!\\\\)\"\\s*\\+\\s*\"", ""))
                .map(text -> text.replace("\\\"", "\""))
                .filter(text -> text.matches("[^\\\\{]*\\b[a-z]+ [a-z][^\\\\{]*"))
                .map(MessagesTest::closed)
                .forEach(found::add);
          }
        }
      }
    }
    assertThat(found).hasSizeGreaterThan(300);
    return found;
  }

  /** Stands in for what a piece of a message is joined to: a value, or the words before advice. */
  private static String closed(String text) {
    return text.replaceFirst("(\\w\\(\"[^\"]*)$", "$1x\")")
        .replaceFirst("(\\w\\()$", "$13)")
        .replaceFirst("^Field\\(", "textField(")
        .replaceFirst("^\"; ", "; ")
        .replaceFirst("^(?=[;,] )", "x")
        .replaceFirst("^(?= [A-Z])", "x.")
        .replaceFirst("^write ", "x, or write ");
  }

  @Test
  void everyOptionThatAMessageNamesIsAFlag() throws IOException {
    Set<String> methods =
        BUILDERS.stream()
            .flatMap(type -> Stream.of(type.getMethods()))
            .map(Method::getName)
            .collect(Collectors.toSet());
    List<String> flags =
        Cli.COMMANDS.stream()
            .flatMap(
                name ->
                    Cli.parser(Cli.command(name)).getCommandSpec().optionsMap().keySet().stream())
            .toList();
    List<String> named =
        sentences().stream()
            .flatMap(
                text ->
                    Pattern.compile("(?<![a-zA-Z]\\.)\\b([a-z]\\w*(?=\\()|[a-z]+[A-Z]\\w+)")
                        .matcher(text)
                        .results())
            .map(MatchResult::group)
            .filter(name -> methods.contains(name) && !name.equals("read"))
            .map(Messages::flagOf)
            .distinct()
            .toList();
    assertThat(named).hasSizeGreaterThan(20).isSubsetOf(flags);
  }

  @Test
  void noJavaReachesTheUser() throws IOException {
    List<Messages> commands = Cli.COMMANDS.stream().map(MessagesTest::of).toList();
    assertThat(
            sentences().stream()
                .filter(text -> commands.stream().allMatch(command -> hasJava(command.of(text)))))
        .isEmpty();
  }

  private static boolean hasJava(String text) {
    return JAVA.matcher(text.replaceAll("fastText|\"[^\"]*\"", "")).find();
  }

  @Test
  void callsBecomeFlagsWithTheirValues() {
    Map.of(
            "name it with Corpus.from(...).ratingField(...).", "name it with --rating-field.",
            "set ratingLabels(Map.of(\"0\", Label.NO_EVIDENCE))",
                "set --rating-labels 0=no-evidence",
            "such as charset(Charset.forName(\"windows-1252\"))", "such as --charset windows-1252",
            "set charset(StandardCharsets.UTF_16LE) or format(CorpusFormat.LINES)",
                "set --charset utf-16le or --format lines",
            "ratingScale(1, 0) or ratingScale(worst, best)",
                "--rating-scale 1,0 or --rating-scale WORST,BEST",
            "textField(\"*.text\") or dateFormat(\"dd/MM/yy\")",
                "--text-field \"*.text\" or --date-format dd/MM/yy",
            "learn with prior(Lexicon.empty()), or save with overwrite(file)",
                "learn with --prior empty, or save with --overwrite",
            "It has no ratings. Induction needs none.", "It has no ratings.",
            "minReviews.csv: no \"textField\" among [dateField]",
                "minReviews.csv: no \"textField\" among [dateField]")
        .forEach((java, flags) -> assertThat(of("learn").of(java)).isEqualTo(flags));
  }
}
