package dev.lexicon.adapt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What was done to a lexicon's file survives its use as the prior. */
class EditedPriorTest {
  private static final List<Review> REVIEWS = HorrorReviews.of(400, 1);
  private static final Corpus CORPUS = Corpus.of(REVIEWS);
  private static final Lexicon OWN = Lexicon.of(Map.of("excellent", 0.9, "terrible", -0.9));

  private Path file;

  @BeforeEach
  void nameTheFile(@TempDir Path folder) {
    file = folder.resolve("shop.tsv");
  }

  private Lexicon edit(String pattern, String replacement) throws IOException {
    String before = Files.readString(file);
    Files.writeString(file, before.replaceFirst("(?m)^" + pattern, replacement));
    assertThat(Files.readString(file)).isNotEqualTo(before);
    return Lexicon.read(file);
  }

  private Lexicon editEverything() throws IOException {
    edit("terrible\t[^\t]*(.*)", "# Too harsh?\nterrible\t-0.35$1\tasked Ann");
    edit("(term\t.*)", "$1\twhy");
    edit("#relief.*", "#relief\t0.0");
    edit("#cue-length.*", "#cue-length\t42");
    edit("#neutral-band.*", "#neutral-band\t0.2");
    return edit("#negators.*", "#negators\tnope not");
  }

  private void assertEverythingWasKept() throws IOException {
    assertThat(Files.readString(file))
        .contains("\twhy\n", "#relief\t0\n", "#cue-length\t42\n", "#neutral-band\t0.2\n")
        .contains("#negators\tnope not\n")
        .containsPattern("# Too harsh\\?\nterrible\t-0.35\t.*\tasked Ann\n");
  }

  @ParameterizedTest
  @EnumSource
  void aRerunStopsAtAnEditedFileUntilItIsThePrior(Method method) throws IOException {
    Lexicon first = method.learn(CORPUS, b -> b.maxEntries(60));
    first.write(file);
    first.write(file);
    editEverything();
    assertThatExceptionOfType(FileAlreadyExistsException.class)
        .isThrownBy(() -> first.write(file))
        .withMessageContaining("prior(Lexicon.read(file))");

    for (Corpus corpus : List.of(CORPUS, Corpus.of(HorrorReviews.of(400, 2)))) {
      Lexicon prior = Lexicon.read(file);
      method.learn(corpus, b -> b.prior(prior).maxEntries(60)).write(file);
      assertEverythingWasKept();
    }
  }

  @Test
  void thePublishedMethodsKeepEditsToo() throws IOException {
    OWN.write(file);
    Lexicon prior = editEverything();
    SedLex.builder().prior(prior).epochs(1).build().adapt(CORPUS).write(file);
    assertEverythingWasKept();
    RangeTransform.builder().build().transform(prior, CORPUS).write(file);
    assertEverythingWasKept();
  }

  @Test
  void aLearnersOwnCorrectionMayReplaceThePriors() throws IOException {
    OWN.write(file);
    Lexicon prior = edit("terrible\t-0.9", "terrible\tremove");
    Corrections pin = Corrections.none().pin("terrible", -0.2);
    Adaptation.builder().prior(prior).corrections(pin).build().adapt(CORPUS).write(file);
    assertThat(Lexicon.read(file).corrections()).isEqualTo(pin);
  }

  @ParameterizedTest
  @EnumSource
  void listsThatAProgramSetAreKept(Method method) throws IOException {
    TextRules custom =
        TextRules.english()
            .with(WordList.NEGATORS, List.of("not"))
            .with(WordList.GROUP_WORDS, List.of("refund"));
    Corpus read = Corpus.from(REVIEWS.stream()).rules(custom).read();
    method.learn(read, b -> b.prior(OWN)).write(file);
    Lexicon prior = Lexicon.read(file);

    Lexicon again = method.learn(Corpus.of(HorrorReviews.of(400, 2)), b -> b.prior(prior));

    assertThat(again.rules()).isEqualTo(custom);
    assertThat(again.entry("refund")).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void theCorpusMustBeReadWithThePriorsSpellings(Method method) throws IOException {
    OWN.write(file);
    Lexicon prior = edit("#spellings\t", "#spellings\trefund=repayment ");
    assertThatIllegalStateException()
        .isThrownBy(() -> method.learn(CORPUS, b -> b.prior(prior)))
        .withMessageContainingAll("#spellings", ".rules(prior.rules())");

    Corpus again = Corpus.from(REVIEWS.stream()).rules(prior.rules()).read();
    Lexicon learned = method.learn(again, b -> b.prior(prior));

    assertThat(learned.entry("refund").orElseThrow().term()).isEqualTo("repayment");
    learned.write(file);
  }

  @ParameterizedTest
  @EnumSource
  void aFileFromBeforeAListWasAddedGetsTheCorpussList(Method method) throws IOException {
    OWN.write(file);
    edit("#sign-offs\t.*\n", "");
    Lexicon prior = edit("(#original.*) sign-offs=\\w+", "$1");
    Lexicon learned = method.learn(CORPUS, b -> b.prior(prior));
    assertThat(learned.rules()).isEqualTo(CORPUS.rules());
    learned.write(file);
    assertThat(method.learn(CORPUS, b -> b.prior(learned)).rules()).isEqualTo(CORPUS.rules());
  }

  @Test
  void aDeletedRowIsNotLearnedAgainUnasked() throws IOException {
    Adaptation.builder().build().adapt(CORPUS).write(file);
    Lexicon prior = edit("creepy\t.*\n", "");
    assertThatExceptionOfType(FileAlreadyExistsException.class)
        .isThrownBy(() -> Adaptation.builder().prior(prior).build().adapt(CORPUS).write(file))
        .withMessageContainingAll("(creepy", "add a row with it and \"remove\"");

    Lexicon mended = edit("#end", "creepy\tremove\n#end");
    Adaptation.builder().prior(mended).build().adapt(CORPUS).write(file);
    assertThat(Lexicon.read(file).entry("creepy")).isEmpty();
  }

  @Test
  void aFileOfTheFirstReleaseGivesItsSpellingsAndGetsTheNewLists() throws IOException {
    OWN.write(file);
    for (WordList list : WordList.values()) {
      if (list.isOptional() && list.affectsScores()) {
        edit("#" + list.key() + "\t.*\n", "");
      }
    }
    edit("#original.*\n", "");
    edit("#lexicon\t2", "#lexicon\t1");
    edit("#elisions\t", "#elisions\tl'");
    Lexicon prior = edit("#spellings\t", "#spellings\trefund=repayment ");
    assertThatIllegalStateException()
        .isThrownBy(() -> Adaptation.builder().prior(prior).build().adapt(CORPUS))
        .withMessageContaining(
            "TextRules.of(prior.rules().language())"
                + ".with(WordList.SPELLINGS, prior.rules().words(WordList.SPELLINGS))"
                + ".with(WordList.ELISIONS, prior.rules().words(WordList.ELISIONS))");

    TextRules rules =
        TextRules.of(prior.rules().language())
            .with(WordList.SPELLINGS, prior.rules().words(WordList.SPELLINGS))
            .with(WordList.ELISIONS, prior.rules().words(WordList.ELISIONS));
    Corpus again = Corpus.from(REVIEWS.stream()).rules(rules).read();

    assertThat(Adaptation.builder().prior(prior).build().adapt(again).rules()).isEqualTo(rules);
  }
}
