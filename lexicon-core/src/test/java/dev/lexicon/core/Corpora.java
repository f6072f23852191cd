package dev.lexicon.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Making corpora for tests, and looking inside them. */
final class Corpora {
  private Corpora() {}

  static CorpusBuilder from(String content) {
    return Corpus.from(new ByteArrayInputStream(content.getBytes(UTF_8)));
  }

  /** Returns a zip archive of files that all have the same content. */
  static byte[] zipped(String content, String... names) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (String name : names) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(content.getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  /** Returns each review as "text=rating", "text=LABEL" or "text". */
  static List<String> contents(Corpus corpus) {
    return corpus
        .reviews()
        .map(
            review ->
                review.text()
                    + (review.rating().isPresent() ? "=" + review.rating().getAsDouble() : "")
                    + review.label().map(label -> "=" + label).orElse(""))
        .toList();
  }

  /** Returns each review's tokens, with "|" for a clause end and "?" for an unknown one. */
  static List<String> tokens(Corpus corpus) {
    EncodedCorpus encoded = Internals.encoded(corpus);
    List<String> reviews = new ArrayList<>();
    for (int index = 0; index < encoded.blockCount(); index++) {
      Block block = encoded.block(index);
      for (int review = 0; review < block.size(); review++) {
        StringJoiner words = new StringJoiner(" ");
        for (int i = block.start(review); i < block.end(review); i++) {
          int id = block.tokens()[i];
          words.add(id == 0 ? "|" : id == 1 ? "?" : encoded.vocabulary().word(id));
        }
        reviews.add(words.toString());
      }
    }
    return reviews;
  }

  /** Returns rated reviews of random words, a few of them common and many rare. */
  static List<Review> random(int count) {
    Random random = new Random(count);
    List<Review> reviews = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      StringJoiner text = new StringJoiner(" ");
      for (int words = 1 + random.nextInt(80); words > 0; words--) {
        text.add(word((int) Math.pow(20_000, random.nextDouble())));
      }
      reviews.add(Review.rated(text.toString(), 1 + random.nextInt(5)));
    }
    return reviews;
  }

  /** Returns a different word for each number. */
  static String word(long number) {
    StringBuilder word = new StringBuilder();
    for (long rest = number; rest > 0 || word.isEmpty(); rest /= 20) {
      word.append("bcdfghjklmnpqrstvwxz".charAt((int) (rest % 20))).append('a');
    }
    return word.toString();
  }
}
