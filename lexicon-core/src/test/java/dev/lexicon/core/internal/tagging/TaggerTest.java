package dev.lexicon.core.internal.tagging;

import static dev.lexicon.core.internal.tagging.PartOfSpeech.ADJECTIVE;
import static dev.lexicon.core.internal.tagging.PartOfSpeech.ADVERB;
import static dev.lexicon.core.internal.tagging.PartOfSpeech.AUXILIARY;
import static dev.lexicon.core.internal.tagging.PartOfSpeech.NOUN;
import static dev.lexicon.core.internal.tagging.PartOfSpeech.OTHER;
import static dev.lexicon.core.internal.tagging.PartOfSpeech.VERB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.text.TextRules;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import opennlp.tools.ml.BeamSearch;
import opennlp.tools.postag.POSContextGenerator;
import opennlp.tools.postag.POSModel;
import opennlp.tools.util.BeamSearchContextGenerator;
import org.junit.jupiter.api.Test;

class TaggerTest {
  private static final Tagger TAGGER = Tagger.english();

  private static List<PartOfSpeech> tag(String text) {
    return TAGGER.tag(text, TextRules.english().tokenize(text));
  }

  @Test
  void tagsEachTokenInItsContext() {
    assertThat(tag("The soup wasn’t very good. I LIKE it, like a child!"))
        .containsExactly(
            OTHER, NOUN, AUXILIARY, ADVERB, ADJECTIVE, OTHER, VERB, OTHER, OTHER, OTHER, NOUN);
  }

  @Test
  void takesEmptyAndEndlessText() {
    assertThat(tag("...")).isEmpty();
    assertThat(tag("the good soup ".repeat(1_000))).hasSize(3_000).endsWith(ADJECTIVE, NOUN);
  }

  @Test
  void givesTheSameTagsAsOpenNlpsOwnSearch() throws IOException {
    POSModel model;
    try (InputStream in = TagModel.class.getResourceAsStream("/" + TagModel.RESOURCE)) {
      model = new POSModel(in);
    }
    POSContextGenerator features = model.getFactory().getPOSContextGenerator(0);
    // POSTaggerME caches features by array, and so gives each path the tags of the first.
    BeamSearchContextGenerator<String> uncached =
        (i, words, tags, more) -> features.getContext(i, words.clone(), tags, more);
    BeamSearch reference = new BeamSearch(3, model.getArtifact("pos.model"));
    TagSearch search = new TagSearch(new TagModel());
    String[] words =
        ("The the a I we it was is do n't 's like love light well back fast slow service order"
                + " book really not to of and but , . ! 12 Paris zorbly tasted amazing that")
            .split(" ", -1);
    Random random = new Random(3);
    for (int i = 0; i < 1_000; i++) {
      List<String> sentence =
          Stream.generate(() -> words[random.nextInt(words.length)]).limit(1 + i % 20).toList();
      assertThat(search.tag(sentence))
          .as("%s", sentence)
          .containsExactlyElementsOf(
              reference
                  .bestSequence(
                      sentence.toArray(String[]::new), null, uncached, (at, all, tags, tag) -> true)
                  .getOutcomes());
    }
  }
}
