package dev.lexicon.embeddings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.io.FileFormatException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** For a long run, pass {@code -Djqwik.tries.default=200000}. */
class VectorFuzzTest {
  private static final List<String> PIECES =
      List.of(
          " ",
          "\n",
          "\r",
          "\t",
          "-",
          ".",
          "e",
          "e+38",
          "e-99",
          "9999999999",
          "\0",
          "\u00ff",
          "\u00c3",
          "NaN",
          "\u00ef\u00bb\u00bf",
          "\u00ff\u00fe");

  @Property(seed = "1")
  void aDamagedFileGivesUsableVectorsOrOurOwnError(
      @ForAll VectorFormat format, @ForAll boolean gzip, @ForAll long seed) throws IOException {
    Random random = new Random(seed);
    byte[] file =
        Samples.bytes(
            Samples.randomVectors(1 + random.nextInt(5), 1 + random.nextInt(5), seed), format);
    if (gzip) {
      file = random.nextBoolean() ? packed(mutated(file, random)) : mutated(packed(file), random);
    } else {
      file = mutated(file, random);
    }
    WordVectors vectors;
    try {
      vectors = Samples.read(file);
    } catch (FileFormatException e) {
      assertThat(e).hasMessageStartingWith("vector stream");
      return;
    }
    assertThat(vectors.nearest(vectors.words().get(0), 9))
        .hasSize(Math.min(9, vectors.size() - 1))
        .allMatch(neighbour -> Math.abs(neighbour.similarity()) <= 1);
    assertSurvivesSaving(vectors, List.of(VectorFormat.values()).get(random.nextInt(3)));
  }

  private static void assertSurvivesSaving(WordVectors vectors, VectorFormat format)
      throws IOException {
    WordVectors back = Samples.read(Samples.bytes(vectors, format));
    assertThat(back.size()).isEqualTo(vectors.size());
    for (String word : vectors.words()) {
      assertThat(back.vector(word.replaceAll("[ \t\r\n]", "_"))).isEqualTo(vectors.vector(word));
    }
  }

  private static byte[] mutated(byte[] file, Random random) {
    StringBuilder bytes = new StringBuilder(new String(file, ISO_8859_1));
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int at = random.nextInt(bytes.length() + 1);
      int end = Math.min(bytes.length(), at + random.nextInt(12));
      switch (random.nextInt(5)) {
        case 0 -> bytes.setLength(at);
        case 1 -> bytes.delete(at, end);
        case 2 -> bytes.insert(at, bytes.substring(at, end));
        case 3 -> bytes.replace(at, at + 1, String.valueOf((char) random.nextInt(256)));
        default -> bytes.insert(at, PIECES.get(random.nextInt(PIECES.size())));
      }
    }
    return bytes.toString().getBytes(ISO_8859_1);
  }

  private static byte[] packed(byte[] file) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(file);
    }
    return bytes.toByteArray();
  }
}
