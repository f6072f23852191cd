package dev.lexicon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NothingUnsaidTest {
  @TempDir Path folder;

  private String warnings(String name, String content) throws IOException {
    return Run.of("score", Files.writeString(folder.resolve(name), content), "-q")
        .succeeded()
        .err();
  }

  @Test
  void scoreTellsOfRowsThatGotNoScore() throws IOException {
    assertThat(warnings("a.csv", "id,rating,text,day\n1,5,\"Great,May\n2,1,bad at 7\",June\n"))
        .contains("After a stray quote, 1 cell", "a.csv, line 2");
    assertThat(warnings("a.csv", "5,A sturdy kettle\n1,It broke\nrating,text\n4,Quiet and neat\n"))
        .isEqualTo("Not scored: 2 rows above the header.\n");
    assertThat(warnings("a.csv", "rating,text\n4,Quiet and neat\n\n,\n")).isEmpty();
  }

  @Test
  void scoreTellsOfKeysThatChangeMidway() throws IOException {
    String rows = "{\"text\":\"good\"}\n".repeat(5_000) + "{\"text\":\"bad\",\"score\":3}";
    assertThat(warnings("a.jsonl", rows)).contains("differ between rows", "lexicon_score");
  }

  @Test
  void aTextMayBeginWithADash() {
    for (String text : new String[] {"-1 would not buy", "-lovely and quiet", "-- awful --"}) {
      assertThat(Run.of("explain", text, "--json").succeeded().out()).contains('"' + text + '"');
    }
    assertThat(Run.of("explain", "good", "--lexcon", "a").failed(2)).contains("mean --lexicon?");
    assertThat(Run.of("explain", "--", "-awful").succeeded().out()).contains("\"-awful\"");
  }

  @Test
  void anUnknownWordDoesNotStopTheOthers() throws IOException {
    Path vectors = Files.writeString(folder.resolve("v.vec"), "2 2\nbattery 1 0\ncharger 1 1\n");
    Run run = Run.of("vectors", vectors, "--nearest", "zzz,battery").succeeded();
    assertThat(run.out()).contains("charger");
    assertThat(run.err()).contains("\"zzz\" has no vector");
    assertThat(Run.of("vectors", vectors, "--nearest", "zzz").failed(1)).contains("no vector");
  }

  @Test
  void aFailedWriteNamesItsTarget() {
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("No space left on device");
          }

          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            write(0);
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal = new Terminal(InputStream.nullInputStream(), full, err, false, false);
    assertThat(Cli.run(terminal, "explain", "good")).isOne();
    assertThat(err.toString(UTF_8))
        .isEqualTo("lexicon: standard output: No space left on device\n");
  }
}
