package dev.lexicon.core;

import static dev.lexicon.core.LexiconText.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** Whatever can be saved can be read back. For a long run, set {@code jqwik.tries.default}. */
class RoundTripTest {
  private static final List<String> PIECES =
      List.of(
          ("good~Bad~a~b~a=b~b=c~not~[not] ~term~polarity~kind~use~weight~original~remove~cue~#end~"
                  + "#lexicon~#scale~# ~#~ ~ ~\t~\n~\r~\"~,~;~|~\\~_~=~=1~-~'~0.5~1~:)~👍~ß~İ~é~好~"
                  + "\u00a0~\u2028~\u3000~\ufeff~\0~\u0301~\ud83d")
              .split("~", -1));
  private static final List<String> LANGUAGES = List.of("en", "de", "tr", "fil", "und");

  private static String text(Random random) {
    StringBuilder text = new StringBuilder();
    random.ints(1 + random.nextInt(4), 0, PIECES.size()).forEach(i -> text.append(PIECES.get(i)));
    return text.toString();
  }

  @Property(seed = "1", shrinking = ShrinkingMode.OFF)
  void anyLexiconThatCanBeBuilt(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Lexicon lexicon;
    try {
      lexicon = anyLexicon(random);
    } catch (IllegalArgumentException refused) {
      return;
    }
    assertComesBackIfSaved(lexicon);
  }

  private static void assertComesBackIfSaved(Lexicon lexicon) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      lexicon.write(out);
    } catch (IOException refused) {
      assertThat(refused).hasMessageContaining("could not be read back: the list");
      return;
    }
    String file = out.toString(UTF_8);
    Lexicon back = read(file);
    for (WordList list : WordList.values()) {
      assertThat(back.rules().words(list)).as(list.key()).isEqualTo(lexicon.rules().words(list));
    }
    assertThat(back.provenance()).isEqualTo(lexicon.provenance());
    assertThat(back.entries()).isEqualTo(lexicon.entries());
    assertThat(back).isEqualTo(lexicon);
    assertThat(LexiconText.of(back)).isEqualTo(file);
  }

  private static Lexicon anyLexicon(Random random) {
    TextRules rules = TextRules.english();
    if (random.nextInt(4) == 0) {
      Locale language = Locale.forLanguageTag(LANGUAGES.get(random.nextInt(LANGUAGES.size())));
      WordList list = List.of(WordList.values()).get(random.nextInt(WordList.values().length));
      rules = TextRules.of(language).with(list, List.of(text(random)));
    }
    Entry entry =
        Entry.cue(
                text(random), 2 * random.nextDouble() - 1, random.nextInt(2) * random.nextDouble())
            .withKind(random.nextBoolean() ? Entry.Kind.CUE : Entry.Kind.OPINION)
            .withPinned(random.nextInt(4) == 0)
            .withUnused(random.nextBoolean())
            .withSupport(random.nextLong() >>> (1 + random.nextInt(63)), random.nextInt(2));
    Lexicon.Builder lexicon =
        Lexicon.builder()
            .rules(rules)
            .formula(random.nextBoolean() ? Formula.fitted() : Formula.listed())
            .provenance(text(random), random.nextBoolean() ? text(random) : "")
            .put(random.nextBoolean() ? entry : entry.withSpread(1e6 * random.nextDouble()));
    return (random.nextInt(4) == 0 ? lexicon.remove(text(random)) : lexicon).build();
  }

  @Property(seed = "2", shrinking = ShrinkingMode.OFF)
  void anyNotesThatCanBeRead(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    String separator = List.of("\t", ",", ";").get(random.nextInt(3));
    String more = (separator + "x").repeat(random.nextInt(7));
    String file =
        LexiconText.of(Lexicon.builder().put("good", 0.5).put(Entry.cue("lid", 0.1, 0)).build())
            .replace("\t", separator)
            .replace("original\n", "original" + separator + quoted(random) + more + "\n")
            .replace(
                "0.5\nlid",
                "0.5" + separator + quoted(random) + more + "\n#" + text(random) + "\nlid");
    Lexicon noted;
    try {
      noted = read(random.nextBoolean() ? file : text(random) + "\n" + file);
    } catch (FileFormatException refused) {
      return;
    }
    String once = LexiconText.of(noted);
    assertThat(read(once)).as(once).isEqualTo(noted);
    assertThat(LexiconText.of(read(once))).isEqualTo(once);
  }

  private static String quoted(Random random) {
    return '"' + text(random).replace("\"", "\"\"") + '"';
  }

  @Property(seed = "3", shrinking = ShrinkingMode.OFF)
  void anyCorrectionsThatCanBeMade(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Corrections corrections;
    try {
      corrections = Corrections.none().pin(text(random), random.nextDouble()).remove(text(random));
    } catch (IllegalArgumentException refused) {
      return;
    }
    assertThat(savedAndApplied(corrections).corrections().removed()).hasSize(1);
  }

  @Property(seed = "4", shrinking = ShrinkingMode.OFF)
  void whateverADamagedFileStillGives(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    String table = "term\tpolarity\twhy\n# Ours\ngood\t0.5\tfine\nlet down\t-1\n";
    String file = random.nextBoolean() ? table : LexiconText.of(read(table));
    StringBuilder damaged = new StringBuilder(file);
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int at = random.nextInt(Math.min(damaged.length(), 300) + 1);
      damaged.replace(at, at + random.nextInt(4), text(random));
    }
    InputStream in = new ByteArrayInputStream(damaged.toString().getBytes(UTF_8));
    Lexicon lexicon;
    try {
      lexicon = random.nextInt(3) == 0 ? savedAndApplied(Corrections.read(in)) : Lexicon.read(in);
    } catch (FileFormatException refused) {
      assertThat(refused.file()).isIn("corrections", "the lexicon stream");
      return;
    }
    assertComesBackIfSaved(lexicon);
  }

  private static Lexicon savedAndApplied(Corrections corrections) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Lexicon applied = Lexicon.empty().with(corrections);
    try {
      corrections.write(out);
      Corrections back = Corrections.read(new ByteArrayInputStream(out.toByteArray()));
      assertThat(Lexicon.empty().with(back)).as(out.toString(UTF_8)).isEqualTo(applied);
    } catch (IOException e) {
      throw new AssertionError(out.toString(UTF_8), e);
    }
    return applied;
  }

  @Test
  void whatIsPastTheReadersLimitsIsNotSaved() {
    Lexicon lexicon = Lexicon.builder().provenance("essay", "a".repeat(8_000_000)).build();
    assertThatIOException()
        .isThrownBy(() -> lexicon.write(OutputStream.nullOutputStream()))
        .withMessageContaining("could not be read back");
  }
}
