package dev.lexicon.embeddings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Review;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/** Made-up corpora and vectors whose structure is known. */
public final class Samples {
  static final int TOPICS = 8;
  static final int WORDS_PER_TOPIC = 12;

  private Samples() {}

  /** Returns a made-up word that the tokenizer leaves as it is. */
  public static String word(int topic, int index) {
    return "t"
        + (char) ('a' + topic)
        + "u"
        + (char) ('a' + index % 26)
        + "o"
        + (char) ('a' + index / 26);
  }

  /** Returns texts of twenty words, four in five of them from the text's own topic. */
  static List<String> topicTexts(int count) {
    Random random = new Random(7);
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int topic = random.nextInt(TOPICS);
      StringJoiner text = new StringJoiner(" ");
      for (int j = 0; j < 20; j++) {
        text.add(
            word(
                random.nextInt(5) == 0 ? random.nextInt(TOPICS) : topic,
                random.nextInt(WORDS_PER_TOPIC)));
      }
      texts.add(text.toString());
    }
    return texts;
  }

  /** Returns the share of all words' five nearest neighbours that belong to the word's topic. */
  static double topicPurity(WordVectors vectors) {
    int right = 0;
    for (int topic = 0; topic < TOPICS; topic++) {
      for (int index = 0; index < WORDS_PER_TOPIC; index++) {
        String word = word(topic, index);
        for (Neighbour neighbour : vectors.nearest(word, 5)) {
          right += neighbour.word().regionMatches(0, word, 0, 2) ? 1 : 0;
        }
      }
    }
    return right / (5.0 * TOPICS * WORDS_PER_TOPIC);
  }

  /** Returns a corpus of unrated texts. */
  public static Corpus corpus(List<String> texts) {
    return Corpus.of(texts.stream().map(Review::of).toList());
  }

  static WordVectors vectors(String text) throws IOException {
    return read(text.getBytes(UTF_8));
  }

  static WordVectors read(byte[] bytes) throws IOException {
    return WordVectors.read(new ByteArrayInputStream(bytes));
  }

  static byte[] bytes(WordVectors vectors) {
    return bytes(vectors, VectorFormat.WORD2VEC_BINARY);
  }

  static byte[] bytes(WordVectors vectors, VectorFormat format) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      vectors.write(out, format);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  static WordVectors randomVectors(int words, int dimensions, long seed) throws IOException {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < words; i++) {
      text.append('w').append(i);
      for (int k = 0; k < dimensions; k++) {
        text.append(' ').append((float) random.nextGaussian());
      }
      text.append('\n');
    }
    return vectors(text.toString());
  }
}
