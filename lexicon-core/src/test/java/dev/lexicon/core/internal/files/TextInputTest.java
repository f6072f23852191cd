package dev.lexicon.core.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.io.FileFormatException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class TextInputTest {
  private static TextInput open(byte[] bytes) throws IOException {
    return TextInput.open(new ByteArrayInputStream(bytes), "f", UTF_8);
  }

  private static List<String> lines(TextInput input) throws IOException {
    List<String> lines = new ArrayList<>();
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      lines.add(line);
    }
    return lines;
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  @Property(tries = 200, seed = "1")
  void splitsAsTheJdkDoesWhereverTheBufferEnds(
      @ForAll @IntRange(min = 65_520, max = 65_540) int padding,
      @ForAll @Chars({'a', 'é', '好', '\r', '\n'}) @StringLength(max = 20) String tail)
      throws IOException {
    String text = "x".repeat(padding) + tail;
    assertThat(lines(open(text.getBytes(UTF_8)))).isEqualTo(text.lines().toList());
  }

  @Test
  void aByteOrderMarkStatesTheCharset() throws IOException {
    assertThat(lines(open("\uFEFFzäh\r\nb".getBytes(UTF_8)))).containsExactly("zäh", "b");
    assertThat(lines(open("\uFEFFzäh\r\nb".getBytes(UTF_16LE)))).containsExactly("zäh", "b");
  }

  @Test
  void aBadByteIsReportedOnItsLine() {
    byte[] bytes = ("fine\n".repeat(30_000) + "zäh\n").getBytes(ISO_8859_1);
    assertThatThrownBy(() -> lines(open(bytes))).hasMessageContaining("line 30001: bytes that");
  }

  @Test
  void windows1252MayBeAllowed() throws IOException {
    TextInput published = open("naïve\nisn\u0092t\u0081".getBytes(ISO_8859_1));
    published.allowWindows1252();
    assertThat(lines(published)).containsExactly("naïve", "isn’t\uFFFD");
    TextInput marked = open("\uFEFFnaïve".getBytes(UTF_8));
    marked.allowWindows1252();
    assertThat(lines(marked)).containsExactly("naïve");
  }

  @Test
  void allowingWindows1252GarblesNoUtf8HoweverLateItComes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.writeBytes(("fine\n".repeat(30_000) + "isn’t 😀 ").getBytes(UTF_8));
    bytes.writeBytes("café".getBytes(ISO_8859_1));
    TextInput input = open(bytes.toByteArray());
    input.allowWindows1252();
    assertThat(lines(input)).endsWith("isn’t 😀 café");
  }

  @Property(tries = 20, seed = "1")
  void onlyZerosMayFollowTheLastGzipMember(@ForAll @IntRange(min = 1, max = 200_000) int zeros)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.writeBytes(gzip("a\n"));
    bytes.writeBytes(new byte[zeros]);
    assertThat(lines(open(bytes.toByteArray()))).containsExactly("a");
    bytes.writeBytes(gzip("b\n"));
    assertThatThrownBy(() -> lines(open(bytes.toByteArray()))).hasMessageContaining("damaged");
  }

  @Test
  void aDamagedHeaderOfALaterGzipMemberIsDetected() throws IOException {
    ByteArrayOutputStream members = new ByteArrayOutputStream();
    members.writeBytes(gzip("a\n"));
    members.writeBytes(gzip("a\n"));
    byte[] bytes = members.toByteArray();
    bytes[bytes.length / 2 + 1]++;
    assertThatThrownBy(() -> lines(open(bytes))).hasMessageContaining("damaged");
  }

  @Test
  void everyCutOfAGzipFileIsDetected() throws IOException {
    byte[] whole = gzip("one\ntwo\nthree\n");
    for (int length = 2; length < whole.length; length++) {
      byte[] cut = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> lines(open(cut)))
          .isInstanceOf(FileFormatException.class)
          .hasMessageContaining("cut off");
    }
  }

  @Test
  void readsEveryGzipMemberOfAStreamThatPausesBetweenThem() throws IOException {
    InputStream in =
        new SequenceInputStream(
            new ByteArrayInputStream(gzip("a\n")), new ByteArrayInputStream(gzip("b\n")));
    assertThat(lines(TextInput.open(in, "f", UTF_8))).containsExactly("a", "b");
  }

  @Test
  void aCutInALaterGzipMemberIsDetectedToo() throws IOException {
    byte[] member = gzip("one\n");
    for (int length = 1; length < member.length; length++) {
      byte[] cut = Arrays.copyOf(member, member.length + length);
      System.arraycopy(member, 0, cut, member.length, length);
      assertThatThrownBy(() -> lines(open(cut))).hasMessageContaining("gzip");
    }
  }

  @Test
  void readsManyGzipMembersWhereverTheBufferEnds() throws IOException {
    ByteArrayOutputStream members = new ByteArrayOutputStream();
    List<String> expected = IntStream.range(0, 20_000).mapToObj(Integer::toString).toList();
    for (String line : expected) {
      members.writeBytes(gzip(line + "\n"));
    }
    assertThat(lines(open(members.toByteArray()))).isEqualTo(expected);
  }

  @Test
  void refusesAnOverlongLine() throws IOException {
    TextInput input = open("short\nmuch too long\n".getBytes(UTF_8));
    input.maxLineLength(5, "theOption");
    assertThatThrownBy(() -> lines(input)).hasMessageContainingAll("line 2", "5", "theOption");
  }
}
