package dev.lexicon.embeddings.internal.file;

import static dev.lexicon.embeddings.internal.file.FloatText.parse;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FloatTextTest {
  @Test
  void everyFloatReadsBackExactlyHereAndInTheJdk() {
    IntStream edges = IntStream.of(0, 1, Integer.MIN_VALUE, Float.floatToIntBits(Float.MAX_VALUE));
    IntStream powers =
        IntStream.range(-44, 39).map(i -> Float.floatToIntBits(Float.parseFloat("1e" + i)));
    byte[] bytes = new byte[FloatText.MAX_LENGTH];
    for (int bits :
        IntStream.concat(IntStream.concat(edges, powers), new Random(1).ints(50_000)).toArray()) {
      float value = Float.intBitsToFloat(bits);
      if (Float.isFinite(value)) {
        String text = new String(bytes, 0, FloatText.format(value, bytes, 0), US_ASCII);
        assertThat(new float[] {parse(text), Float.parseFloat(text), parse(Float.toString(value))})
            .as(text)
            .containsOnly(value);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-",
        ".",
        "e-05",
        "1e",
        "1.2.3",
        "1,5",
        "NaN",
        "Infinity",
        "1f",
        "0x1p3",
        "--1",
        "1e+0x"
      })
  void otherTextIsNotANumber(String text) {
    assertThat(parse(text)).isNaN();
  }
}
