package dev.lexicon.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.text.TextRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CliTest {
  @TempDir static Path shared;
  @TempDir Path folder;
  private static Path reviews;
  private static Path lexicon;
  private static Run learned;

  /** The built-in lexicon has no opinion of "zingy" and "gritty". */
  private static String export(int rows, String... words) {
    Random random = new Random(1);
    StringBuilder table = new StringBuilder();
    for (int i = 0; i < rows; i++) {
      int side = random.nextInt(2);
      String[] parts = words[2].split(",", -1);
      String[] opinions = words[side].split(",", -1);
      table.append("model %d,2024-%02d-15,%d,".formatted(i % 3, 1 + i % 12, side == 0 ? 5 : 1));
      for (int sentence = 0; sentence < 3; sentence++) {
        table.append(
            words[3].formatted(
                parts[random.nextInt(parts.length)], opinions[random.nextInt(opinions.length)]));
      }
      table.append('\n');
    }
    return table.toString();
  }

  private static String english(int rows) {
    return "product,date,rating,text\n"
        + export(
            rows,
            "great,excellent,crispy,zingy",
            "awful,terrible,soggy,gritty",
            "crust,sauce,salad,bread,soup",
            "The %s was %s. ");
  }

  @BeforeAll
  static void learn() throws IOException {
    reviews = Files.writeString(shared.resolve("reviews.csv"), english(200));
    lexicon = shared.resolve("shop.tsv");
    learned =
        Run.of(
                "learn",
                reviews,
                "--out",
                lexicon,
                "--insights",
                shared.resolve("page.html"),
                "--aspects",
                shared.resolve("aspects.tsv"))
            .succeeded();
  }

  private Path file(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content);
  }

  @Test
  void learningEndsWithOpinionsAccuracyAnExampleAndThePage() {
    assertThat(learned.out())
        .containsSubsequence(
            "learned from the ratings",
            "New opinions",
            "soggy",
            "Accuracy on held-out",
            "before",
            "after",
            "100.0%",
            "From the reviews: \"The ",
            "Top complaints")
        .endsWith(shared.resolve("page.html") + "\n");
    assertThat(learned.err())
        .contains("Read 200 reviews", "\"date\", 2024-01-15 to 2024-12-15", "groups   \"product\"")
        .doesNotContain("\r");
    assertThat(shared.resolve("page.html")).content().contains("model 2");
  }

  @Test
  void learningAgainKeepsACorrectionEvenIfToldToOverwrite() throws IOException {
    Path edited =
        file(
            "shop.tsv",
            Files.readString(lexicon).replaceFirst("(?m)^great\t[^\t]*", "great\t-0.5"));
    assertThat(Run.of("learn", reviews, "-o", edited).succeeded().out())
        .contains("your 1 correction", "the earlier " + edited, "  after ");
    assertThat(Lexicon.read(edited).polarity("great")).hasValue(-0.5);
    assertThat(Run.of("diff", lexicon, edited, "--reviews", reviews).succeeded().out())
        .containsSubsequence("Changed sign", "great", "-> -0.50  a correction", "positive -> ");
    assertThat(
            Run.of("learn", reviews, "-o", edited, "--overwrite", "--ignore-ratings", "--json")
                .succeeded()
                .out())
        .startsWith("{")
        .contains("\"method\":\"induction\"", "\"accuracy\":null")
        .hasLineCount(1);
    assertThat(Lexicon.read(edited).polarity("great")).hasValue(-0.5);
    assertThat(Run.of("evaluate", reviews, edited).succeeded().out()).contains("(seen)");
  }

  @Test
  void severalLanguagesGiveALexiconEach() throws IOException {
    Path mixed =
        file(
            "mixed.csv",
            english(16)
                + export(
                    16,
                    "sehr gut,lecker",
                    "schlecht,leider furchtbar",
                    "Essen,Brot,Zimmer,Personal",
                    "Das %s war %s. ")
                + export(
                        3,
                        "muy buena",
                        "muy buena",
                        "comida,habitación,cama,playa",
                        "La %s era %s. ")
                    .replace(",1,", ",5,"));
    Lexicon.read(lexicon)
        .with(Corrections.none().pin("crust", -0.4))
        .write(folder.resolve("m.tsv"));
    Run run = Run.of("learn", mixed, "-o", folder.resolve("m.tsv")).succeeded();
    assertThat(run.err()).contains("The 3 reviews in Spanish are left out");
    assertThat(Lexicon.read(folder.resolve("m.tsv")).polarity("crust")).hasValue(-0.4);
    assertThat(run.out()).contains("several languages", "== German", "m.de.tsv");
    assertThat(folder.resolve("m.en.tsv")).doesNotExist();
    assertThat(
            Run.of(
                    "score",
                    mixed,
                    "-l",
                    folder.resolve("m.tsv"),
                    "-l",
                    folder.resolve("m.de.tsv"),
                    "--language-column")
                .out())
        .contains("POSITIVE,en", "NEGATIVE,de");
    assertThat(
            Run.of("evaluate", mixed, folder.resolve("m.tsv"), folder.resolve("m.de.tsv"))
                .succeeded()
                .out())
        .containsSubsequence("== English: 16", "m.tsv", "== German: 16", "m.de.tsv");
    assertThat(Run.of("evaluate", mixed, "--language", "de").succeeded().out())
        .startsWith("On 16 ");
    Path named = Files.copy(mixed, folder.resolve("x.en.tsv"));
    assertThat(
            Run.of(
                    "learn",
                    named,
                    "--format",
                    "table",
                    "-o",
                    folder.resolve("x.tsv"),
                    "--overwrite")
                .failed(1))
        .contains("it is an input");
    Lexicon.builder()
        .rules(TextRules.of(Locale.FRENCH))
        .put("nul", -1)
        .build()
        .write(folder.resolve("fr.tsv"));
    assertThat(Run.of("evaluate", mixed, folder.resolve("fr.tsv")).succeeded().err())
        .contains("not measured");
    assertThat(Run.of("report", mixed, "-o", folder.resolve("r.html")).failed(1))
        .contains("Set --language")
        .doesNotContain("learnEach");
    assertThat(
            Run.of("learn", mixed, "--language", "de", "-o", folder.resolve("m.tsv"))
                .succeeded()
                .out())
        .startsWith("Saved " + folder.resolve("m.de.tsv"))
        .doesNotContain("several languages");
  }

  @Test
  void overwritingSparesALexiconWithAMistypedRow() throws IOException {
    String mistyped = Files.readString(lexicon).replaceFirst("(?m)^great\t[^\t]*", "great\thigh");
    Path edited = file("shop.tsv", mistyped);
    assertThat(Run.of("learn", reviews, "-o", edited, "--overwrite").failed(1)).contains("line");
    assertThat(Files.readString(edited)).isEqualTo(mistyped);
  }

  @Test
  void aPageReplacesNoOtherKindOfFile() throws IOException {
    Path other = file("other.csv", "text\nfine\n");
    assertThat(Run.of("insights", reviews, "-o", other).failed(2)).contains("is no page");
    assertThat(other).hasContent("text\nfine\n");
  }

  @Test
  void scoreWritesRowsToOneStreamAndNotesToTheOther() {
    Run run =
        Run.reading(
                "id,text\n1,The crust was soggy\n",
                false,
                "score",
                "-l",
                lexicon,
                "--reasons",
                "--aspects",
                shared.resolve("aspects.tsv"))
            .succeeded();
    assertThat(run.out())
        .matches(
            "id,text,score,label,reasons,aspects\n1,The crust was soggy,-0.\\d{4},NEGATIVE,soggy -[\\d.]+,\\w+: NEGATIVE\n");
    assertThat(run.err()).isEqualTo("Scored 1 row by \"text\": 1 negative.\n");
  }

  @Test
  void aProgressBarIsDrawnOnATerminalAndThenErased() {
    Run run =
        Run.reading("", true, "score", reviews, "-o", folder.resolve("out.csv"), "--json")
            .succeeded();
    assertThat(run.err()).matches("(?s)\r\033\\[Kscoring \\d+\r\033\\[KScored 200 rows.*");
    assertThat(run.out()).contains("\"rows\":200");
  }

  @Test
  void explainShowsReasonsInEachLanguage() {
    assertThat(Run.of("explain", "@shop the soup wasn't bad").succeeded().out())
        .containsSubsequence("positive +0.", "bad (negated)");
    assertThat(Run.reading("Das Essen war köstlich\nrude\n", false, "explain", "--json").out())
        .hasLineCount(2)
        .containsSubsequence(
            "\"label\":\"POSITIVE\",\"language\":\"de\"",
            "köstlich",
            "\"NEGATIVE\",\"language\":\"en\"");
  }

  @Test
  void evaluateTellsOfReviewsThatWereLearnedFrom() throws IOException {
    assertThat(Run.of("evaluate", reviews, lexicon).succeeded().out())
        .contains("built-in", "(seen)", "too high");
    Path other = file("other.csv", "rating,text\n5,So zingy\n1,So gritty\n");
    assertThat(Run.of("evaluate", other, "-l", lexicon, "--json").succeeded().out())
        .contains("\"learned_from_these\":false,\"accuracy\":1.0000");
  }

  @Test
  void reportInsightsAndVectorsWriteTheirFiles() throws IOException {
    Run.of("report", lexicon, reviews, "-o", folder.resolve("r.html")).succeeded();
    assertThat(folder.resolve("r.html")).content().contains("soggy");
    Path unclear = file("unclear.csv", english(60).replace("2024-", "").replace("-15", "/03/2024"));
    assertThat(
            Run.of(
                    "insights",
                    unclear,
                    "-l",
                    lexicon,
                    "-o",
                    folder.resolve("i.html"),
                    "--tallies",
                    folder.resolve("t.csv"))
                .succeeded()
                .err())
        .contains("The dates in \"date\" are not used", "--date-format dd/MM/yyyy");
    assertThat(folder.resolve("t.csv")).content().contains("model 1");
    Run.of("vectors", reviews, "-o", folder.resolve("v.bin"), "--dimensions", 8, "--sample", 0)
        .succeeded();
    assertThat(
            Run.of("vectors", folder.resolve("v.bin"), "--nearest", "soup", "--limit", 3)
                .succeeded()
                .out())
        .hasLineCount(4);
  }

  @Test
  void errorsNameTheFlagToSet() throws IOException {
    assertThat(Run.of("score", file("a.csv", "id,notes\n1,fine by me\n")).failed(1))
        .contains("line 1", "[id, notes]", "--text-field,", "--format lines");
    assertThat(
            Run.of("insights", reviews, "--group-by", "shop", "-o", folder.resolve("i.html"))
                .failed(1))
        .endsWith("name the right one with --group-by");
    assertThat(Run.of("score", folder.resolve("none.csv")).failed(1))
        .endsWith("none.csv: no such file");
    assertThat(
            Run.of("learn", reviews, "-o", folder.resolve("b.tsv"), "--min-reviews", 0).failed(2))
        .contains("--min-reviews must be at least 1");
    assertThat(Run.of("score", reviews, "--reason").failed(2)).contains("did you mean --reasons?");
    assertThat(Run.of("lern").failed(2)).contains("did you mean learn?");
    assertThat(Run.of("score").failed(2)).contains("name a file");
  }

  @Test
  void noCommandWritesOverItsInput() throws IOException {
    String before = Files.readString(reviews) + Files.readString(lexicon);
    for (String command : List.of("learn", "score", "insights", "report", "vectors")) {
      assertThat(Run.of(command, reviews, "--out", reviews).failed(1)).contains("is an input");
    }
    assertThat(Run.of("score", reviews, "-l", lexicon, "--out", lexicon).failed(1))
        .contains("is an input");
    assertThat(Run.of("score", reviews, "--out", lexicon).failed(2))
        .contains("give it with --lexicon");
    assertThat(Files.readString(reviews) + Files.readString(lexicon)).isEqualTo(before);
  }

  @Test
  void everyExampleInTheHelpAndTheManualParses() throws IOException {
    String help =
        Cli.COMMANDS.stream()
            .map(name -> Run.of(name, "--help").succeeded().out())
            .collect(joining());
    String all =
        help
            + Run.of("--help").out()
            + Files.readString(Path.of("../docs/command-line.md"))
            + Files.readString(Path.of("../README.md"));
    List<String> examples =
        Pattern.compile(
                "(?m)^(?:  |bin/|\\$ )?lexicon ((?:"
                    + String.join("|", Cli.COMMANDS)
                    + ") [^#|>\n]*)")
            .matcher(all)
            .results()
            .map(match -> match.group(1))
            .toList();
    assertThat(examples).hasSizeGreaterThan(20);
    for (String example : examples) {
      String[] words = example.replaceAll("\"[^\"]*\"", "text").strip().split(" +", -1);
      Cli.parser(Cli.command(words[0])).parseArgs(Arrays.copyOfRange(words, 1, words.length));
    }
  }
}
