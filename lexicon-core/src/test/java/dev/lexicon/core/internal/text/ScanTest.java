package dev.lexicon.core.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.text.TextRules;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class ScanTest {
  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(
            "I|I'm|O'Neil|a|Joy|iPad|USA|good|XD|xx|Do|n't|T|com|at|4| | | |. |, |? |.|-|(|)|'|\n"
                .split("\\|", -1))
        .list()
        .ofMaxSize(120)
        .map(parts -> String.join("", parts));
  }

  /** A new word takes the slow path, and a known one the fast one. */
  @Property(seed = "1", tries = 2000)
  void aTextReadsAlikeWhetherOrNotItsWordsAreKnown(@ForAll("texts") String text) {
    Tokenizer tokenizer = Tokenizers.of(TextRules.english());
    Vocabulary vocabulary = tokenizer.newVocabulary();
    Tokens tokens = new Tokens();
    tokenizer.encode(text, vocabulary, tokens);
    List<String> first = capitals(tokens);
    List<Integer> ids = ids(tokens);

    tokenizer.encode(text, vocabulary, tokens);

    assertThat(capitals(tokens)).isEqualTo(first);
    assertThat(ids(tokens)).isEqualTo(ids);
  }

  /** Letters are read a stretch at a time, and a word may lie across its end. */
  @Property(seed = "2", tries = 1000)
  void aTextReadsAlikeWhereverAStretchEnds(
      @ForAll("texts") String text, @ForAll @IntRange(min = 900, max = 1030) int spaces) {
    Tokenizer tokenizer = Tokenizers.of(TextRules.english());
    Vocabulary vocabulary = tokenizer.newVocabulary();
    Tokens tokens = new Tokens();
    tokenizer.encode("so " + text.replace('\n', ' '), vocabulary, tokens);
    List<Integer> ids = ids(tokens);
    tokenizer.lookUp(" ".repeat(spaces) + "so " + text.replace('\n', ' '), vocabulary, tokens);
    assertThat(ids(tokens)).isEqualTo(ids);
  }

  private static List<Integer> ids(Tokens tokens) {
    return IntStream.of(tokens.ids()).limit(tokens.size()).boxed().toList();
  }

  private static List<String> capitals(Tokens tokens) {
    Capitals capitals = tokens.capitals();
    return IntStream.range(0, capitals.size())
        .mapToObj(i -> tokens.start(capitals.token(i)) + " " + capitals.kind(i))
        .toList();
  }
}
