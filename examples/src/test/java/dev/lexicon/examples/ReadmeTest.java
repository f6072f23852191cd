package dev.lexicon.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeTest {
  private static final Path README = Path.of("../README.md");

  /** The snippets make one program, in which each may use what an earlier one declares. */
  @Test
  void theSnippetsCompile(@TempDir Path folder) throws IOException {
    List<String> lines = found("(?s)```java\n(.*?)```", README).flatMap(String::lines).toList();
    assertThat(lines).hasSizeGreaterThan(10);
    String source =
        lines.stream().filter(line -> line.startsWith("import ")).collect(Collectors.joining("\n"))
            + "\nclass Readme { void run() throws Exception {\n"
            + lines.stream()
                .filter(line -> !line.startsWith("import "))
                .collect(Collectors.joining("\n"))
            + "\n}}";
    Path file = Files.writeString(folder.resolve("Readme.java"), source);
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                errors,
                errors,
                "-encoding",
                "UTF-8",
                "-cp",
                System.getProperty("java.class.path"),
                file.toString());
    assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
  }

  @Test
  void everyLinkInTheManualLeadsToAFile() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
      for (Path page : Stream.concat(Stream.of(README), docs).toList()) {
        if (page.toString().endsWith(".md")) {
          assertThat(found("]\\((?!https?:)([^)#]+)", page).map(page::resolveSibling))
              .as(page.toString())
              .allMatch(Files::exists);
        }
      }
    }
  }

  private static Stream<String> found(String pattern, Path page) throws IOException {
    return Pattern.compile(pattern)
        .matcher(Files.readString(page))
        .results()
        .map(match -> match.group(1));
  }
}
