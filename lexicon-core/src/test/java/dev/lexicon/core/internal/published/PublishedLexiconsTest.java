package dev.lexicon.core.internal.published;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.layout.Layout;
import dev.lexicon.core.text.TextRules;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The samples are model-written, in the published layouts. */
class PublishedLexiconsTest {
  private record Sample(String text, String expected) {}

  private static final Map<Layout, Sample> SAMPLES = new EnumMap<>(Layout.class);

  static {
    sample(
        Layout.GENERAL_INQUIRER,
        "Entry,Source,Positiv,Negativ,Defined\rSNUG#1,H4,Positiv,,\"| warm, \"\"cosy\"\"\"\r"
            + "SNUG#2,H4,Positiv,,\rSNUG#3,H4,,,\rSNUG#4,H4,Positiv,,\rSNUG#_10,H4,,Negativ,\r"
            + "TABLE,H4,,,\rDRAB,H4,,Negativ,",
        "{drab=-1.0, snug=0.5}");
    sample(
        Layout.SENTIWORDNET,
        """
        # A title
        #
        # POS\tID\tPosScore\tNegScore\tSynsetTerms\tGloss
        a\t00000001\t0.75\t0\tsnug#1 top_notch#1\t\"unpaired
        n\t00000002\t0\t0.75\tsnug#2\ta gloss
        \t\t\t\t#\t
        """,
        "{snug=0.25, top notch=0.75}");
    sample(
        Layout.SENTIWORDS,
        "# lemma#PoS\tscore\nsnug#a\t0.5\nsnug#n\t0\nrip_off#v\t-0.7\ntable#n\t0\n",
        "{rip off=-0.7, snug=0.25, table=0.0}");
    sample(
        Layout.QWN_PPV,
        "00000001-a\tpos\tsnug#1, cosy#2\t0.0004\n00000002-n\tneg\tsnug#3\t-0.001\n",
        "{cosy=1.0, snug=0.5}");
    sample(
        Layout.NRC,
        """
        snug\t2\t40\t2
        ;-)\t1\t9\t3
        #1\t1\t9\t3
        snug_NEG\t-1\t2\t9
        snug_NEGFIRST\t-2\t1\t9
        drab_NEG\t1\t5\t1
        #snug\t-4\t0\t9
        """,
        "{#1=0.46, ;-)=0.46, [not] drab=0.46, [not] snug=-0.76, snug=0.76}");
    sample(
        Layout.NRC_EMOTION,
        "drab\tjoy\t0\ndrab\tnegative\t1\ndrab\tpositive\t0\nsnug\tjoy\t1\nsnug\tpositive\t1\n",
        "{drab=-1.0, snug=1.0}");
    sample(
        Layout.VADER,
        """
        ;)\t1.0\t0.5\t[1, 1]
        snug\t1\t0\t[1, 1]
        snug\t3\t0\t[3, 3]
        (8\t2\t0\t[2, 2]
        let down\t-2\t0\t[-2, -2]
        """,
        "{;)=0.25, let down=-0.5, snug=0.5}");
    sample(Layout.AFINN, "snug\t2\nlet down\t-3\n", "{let down=-0.6, snug=0.4}");
    sample(
        Layout.MPQA,
        """
        type=strongsubj len=1 word1=snug pos1=adj stemmed1=n m priorpolarity=positive
        type=weaksubj len=1 word1=drab pos1=adj stemmed1=n polarity=positive priorpolarity=weakneg
        type=strongsubj len=1 word1=boast pos1=verb stemmed1=y priorpolarity=both
        """,
        "{boast=0.0, drab=-0.5, snug=1.0}");
    sample(Layout.TERM_LIST, "term,score\nsnug,4\n\"let down\",-2\n", "{let down=-0.5, snug=1.0}");
  }

  private static void sample(Layout layout, String text, String expected) {
    SAMPLES.put(layout, new Sample(text, expected));
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "BING_LIU")
  void eachLayoutReadsRecognisedOrNamed(Layout layout) throws IOException {
    Sample sample = SAMPLES.get(layout);
    String name = layout == Layout.AFINN ? "AFINN-111.txt" : "list";
    assertThat(read(sample.text(), name, null)).hasToString(sample.expected());
    assertThat(read(sample.text(), "list", layout)).hasToString(sample.expected());
    assertThat(read("\uFEFFMy copy\n\n" + sample.text().replace("\n", "\r\n"), name, null))
        .hasToString(sample.expected());
  }

  @Test
  void aFolderHoldsAListPair(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("positive-words.txt"), ";;;;\n; Notes\n\na+\nsnug\nkeen\n;)\n");
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> read(folder))
        .withMessageContaining("negative-words.txt");
    Files.writeString(
        folder.resolve("Negative-Words.txt"), ";\n2-faced\nbull****\nkeen\nnaïve\n", ISO_8859_1);
    assertThat(read(folder))
        .hasToString("{2 faced=-1.0, ;)=1.0, a+=1.0, keen=0.0, naïve=-1.0, snug=1.0}");
    Files.writeString(folder.resolve("Negative-Words.txt"), "2-faced\nblasé\n", ISO_8859_1);
    assertThat(read(folder).toString()).contains("blasé=-1.0");
  }

  @Test
  void aListPairMayHaveHeadingsButNoValues(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("pos.csv"), "Word\r\nsnug,\r\n\"top notch\"\r\n");
    Files.writeString(folder.resolve("neg.csv"), "drab");
    assertThat(read(folder)).hasToString("{drab=-1.0, snug=1.0, top notch=1.0}");
    Files.writeString(folder.resolve("neg.csv"), "drab,-0.5");
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> read(folder))
        .withMessageContaining("line 1: expected a bare term");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "snug\t0.5\nlet down\t-1\n=)\t1",
        "snug;0,5;;\n;;;\nlet down;-1;;\n'=);+1;;",
        "snug,\"0,5\"\nlet down,−1\n=),1",
        "snug,0.5\nlet down,-1\n=),1\nTotal,0.5",
        "snug 0,5\nlet down   -1\n=) 1",
        "snug: 0.5\nlet down: -1\n=): 1",
        "0.5|SNUG\n-1|Let-Down\n1|=)",
        "My \"list\"\nExported,2024\n\n,Word,Sentiment Score,count\n0,snug,.5,7\n1,let down,-1,8\n2,=),1,9",
        "# mine\nWort;Wert;Notiz\nsnug;5;\"two\nlines\"\nWort;Wert\nlet down;-10\n=);10",
        "word,label,score\nsnug,POS,0.5\nlet down,Negative,1\n=),positive,1",
        "snug,0.5\nlet down,-1,a note\n# drab,-1\n=),1"
      })
  void aListAsPeopleSaveItGivesTheCleanResult(String text) throws IOException {
    assertThat(read(text, "list", null)).hasToString("{=)=1.0, let down=-1.0, snug=0.5}");
  }

  @Test
  void termsMayLookLikeValuesOrHeadings() throws IOException {
    assertThat(read("positive\tpositive\n+1\tpos\nword\tneutral\ndrab\tneg", "list", null))
        .hasToString("{+1=1.0, drab=-1.0, positive=1.0, word=0.0}");
    assertThat(read("word\tneutral\nvalue\tpos\nword\tneutral", "list", null))
        .hasToString("{value=1.0, word=0.0}");
  }

  static Stream<Arguments> broken() {
    return Stream.of(
        Arguments.of("snug\t1\ndrab\tNaN", "line 2: expected a number in column 2"),
        Arguments.of("snug\t1\ndrab", "line 2: expected a number in column 2, which is empty"),
        Arguments.of("snug,postive\ndrab,negative", "line 1: expected a term and a value"),
        Arguments.of("term,score\nsnug,high\ndrab,-1", "line 2: expected a number"),
        Arguments.of("term,score\nsnug,0,5\ndrab,-1", "line 2: more numbers than expected"),
        Arguments.of("snug,0,5\ndrab,-0,5", "line 1: cannot tell the columns apart"),
        Arguments.of("snug,8.2\ndrab,2.1", "neutral point is unknown"),
        Arguments.of("snug,1\ndrab,0", "neutral point is unknown"),
        Arguments.of("snug,1\n#NAME?,-1", "line 2: a spreadsheet took this term for a formula"),
        Arguments.of("snug,1,\"note\ndrab,-1", "a quote is opened and never closed"),
        Arguments.of("snug\ndrab", "read the folder that holds both"),
        Arguments.of(
            "a\t1\t0\t[1]\nb\t1\t0\t[1]\nc\t9\t0\t[9]", "line 3: expected a number from -4"),
        Arguments.of("x".repeat(2_000) + "\t1", "line 1: the term is longer than the limit"),
        Arguments.of("\n", "expected rows of a term and a number or label"));
  }

  @ParameterizedTest
  @MethodSource
  void broken(String text, String message) {
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> read(text, "list", null))
        .withMessageContaining(message);
  }

  @Test
  void namingTheLayoutSettlesWhatIsAmbiguous() throws IOException {
    assertThat(read("snug,2\ntable,0", "list", Layout.TERM_LIST))
        .hasToString("{snug=1.0, table=0.0}");
    assertThat(read("snug\t2", "list", Layout.VADER)).hasToString("{snug=0.5}");
    assertThat(read("drab", "neg.txt", Layout.BING_LIU)).hasToString("{drab=-1.0}");
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> read("snug\t2", "list", Layout.MPQA))
        .withMessageContaining("not in the layout MPQA");
  }

  /** Run it long with {@code -Djqwik.tries.default=1000000}. */
  @Property(seed = "1")
  void aMutatedFileGivesEntriesOrOurOwnError(
      @ForAll Layout layout, @ForAll boolean named, @ForAll long seed) throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    StringBuilder text =
        new StringBuilder(SAMPLES.getOrDefault(layout, SAMPLES.get(Layout.AFINN)).text());
    String[] pieces = {
      "\t", "\n", "\r", "\"", ",", ";", "#", " ", "", "0", "-", "e99", "\0", "é", "_NEG", "[not] "
    };
    for (int edits = random.nextInt(1, 6); edits > 0; edits--) {
      int at = random.nextInt(text.length() + 1);
      text.replace(at, at + random.nextInt(3), pieces[random.nextInt(pieces.length)]);
    }
    try {
      assertThat(read(text.toString(), "positive", named ? layout : null).values())
          .isNotEmpty()
          .allMatch(polarity -> Math.abs(polarity) <= 1);
    } catch (FileFormatException refused) {
      assertThat(refused.file()).isEqualTo("positive");
    }
  }

  @ParameterizedTest
  @EnabledIfSystemProperty(named = "lexicon.data", matches = ".+")
  @CsvSource({
    "bing-liu, 6700, naïve, -1",
    "inquirerbasic.csv.gz, 3600, fine, 0.43",
    "SentiWordNet_3.0.0.txt.gz, 140000, excellent, 1",
    "SentiWords_1.1.txt.gz, 140000, horrible, -0.65",
    "qwn-ppv.dict, 7000, unquestioning, 1",
    "nrc-layout-sample.txt, 8, '[not] tasty', -0.69",
    "vader_lexicon.txt, 7400, great, 0.78",
    "AFINN-en-165.txt, 3350, abhor, -0.6",
    "subjclueslen1-HLTEMNLP05.tff, 6800, impassive, -0.5"
  })
  void theRealFilesRead(String file, int atLeast, String term, double polarity) throws IOException {
    Map<String, Double> read = read(Path.of(System.getProperty("lexicon.data"), "lexicons", file));
    assertThat(read.size()).isGreaterThanOrEqualTo(atLeast);
    assertThat(read.get(term)).isEqualTo(polarity);
  }

  private static Map<String, Double> read(Path path) throws IOException {
    return rounded(PublishedLexicons.read(path, null, TextRules.english()).entries());
  }

  private static Map<String, Double> read(String text, String name, Layout layout)
      throws IOException {
    ByteArrayInputStream in = new ByteArrayInputStream(text.getBytes(UTF_8));
    return rounded(PublishedLexicons.read(in, name, layout, TextRules.english()).entries());
  }

  private static Map<String, Double> rounded(List<Entry> entries) {
    Map<String, Double> values = new TreeMap<>();
    entries.forEach(entry -> values.put(entry.term(), Math.round(100 * entry.polarity()) / 100.0));
    return values;
  }
}
