package dev.lexicon.core.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtomicFileTest {
  @TempDir Path folder;

  private static void save(Path file, String text) throws IOException {
    AtomicFile.write(file, out -> out.write(text.getBytes(UTF_8)));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void keepsTheModeAndALinkEvenToNothing() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("real"));
    save(link, "one");
    Files.setPosixFilePermissions(link, PosixFilePermissions.fromString("rw-rw----"));
    save(link, "two");
    assertThat(link).isSymbolicLink();
    assertThat(folder.resolve("real")).hasContent("two");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(link)))
        .isEqualTo("rw-rw----");
  }

  @Test
  void keepsTheOwnerAndGroup() throws IOException {
    assumeTrue(System.getProperty("user.name").equals("root"), "only root can give a file away");
    Path file = Files.writeString(folder.resolve("a"), "one");
    Files.setAttribute(file, "unix:uid", 4321);
    Files.setAttribute(file, "unix:gid", 1234);
    save(file, "two");
    assertThat(Files.readAttributes(file, "unix:uid,gid"))
        .isEqualTo(Map.of("uid", 4321, "gid", 1234));
  }

  @Test
  void respectsReadOnly() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "one");
    assertThat(file.toFile().setReadOnly()).isTrue();
    assertThatExceptionOfType(AccessDeniedException.class)
        .isThrownBy(() -> save(file, "two"))
        .withMessageContaining("read-only; make it writable");
    assertThat(file).hasContent("one");
    assertThat(file.toFile().setWritable(true)).isTrue();
    save(file, "two");
    assertThat(file).hasContent("two");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void worksAgainAndAgainInAZipFile(boolean posix) throws IOException {
    Map<String, Boolean> options = Map.of("create", true, "enablePosixFileAttributes", posix);
    for (int round = 0; round < 2; round++) {
      try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("a.zip"), options)) {
        save(zip.getPath("a"), "one");
        save(zip.getPath("a"), "two");
        assertThat(Files.readString(zip.getPath("a"))).isEqualTo("two");
        try (Stream<Path> files = Files.list(zip.getPath("/"))) {
          assertThat(files).hasSize(1);
        }
      }
    }
    assertThat(folder.toFile().list()).containsExactly("a.zip");
  }

  @Test
  void clearsTheDraftOfAKilledSaveButNotOfARunningOne() throws Exception {
    Files.writeString(folder.resolve(".lexicon-notes.tmp"), "somebody's");
    Process other =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path")
                    + File.pathSeparator
                    + System.getProperty("jdk.module.path", ""),
                StalledSave.class.getName(),
                folder.resolve("b").toString())
            .start();
    try {
      assertThat(other.getInputStream().read()).isEqualTo('!');
      save(folder.resolve("a"), "one");
      assertThat(folder.toFile().list()).hasSize(3);
    } finally {
      other.destroyForcibly().waitFor();
    }
    AtomicFile.write(folder.resolve("a"), out -> save(folder.resolve("c"), "within another"));
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a", "c", ".lexicon-notes.tmp");
  }

  /** Begins a save, says so, and waits. */
  static final class StalledSave {
    private StalledSave() {}

    public static void main(String[] arguments) throws IOException {
      AtomicFile.write(
          Path.of(arguments[0]),
          out -> {
            System.out.println("!");
            out.write(System.in.read());
          });
    }
  }
}
