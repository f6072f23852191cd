package dev.lexicon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.stream.Stream;

/** A command that ran in this JVM. */
record Run(int code, String out, String err) {
  static Run of(Object... args) {
    return reading("", false, args);
  }

  static Run reading(String input, boolean watched, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, watched, input.isEmpty());
    int code = Cli.run(terminal, Stream.of(args).map(Object::toString).toArray(String[]::new));
    return new Run(code, out.toString(UTF_8), err.toString(UTF_8));
  }

  Run succeeded() {
    assertThat(code).as(err).isZero();
    return this;
  }

  /** Returns the last line of the errors. */
  String failed(int expected) {
    assertThat(code).as(err).isEqualTo(expected);
    assertThat(out).isEmpty();
    return err.substring(err.indexOf("lexicon: ")).strip();
  }
}
