package dev.lexicon.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusDependenciesTest {
  @TempDir Path folder;

  private static URLClassLoader without(String artifact) throws IOException {
    List<URL> kept = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (!entry.contains(artifact)) {
        kept.add(Path.of(entry).toUri().toURL());
      }
    }
    return new URLClassLoader(kept.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }

  private static Object read(ClassLoader loader, Path file) throws ReflectiveOperationException {
    return loader
        .loadClass(Corpus.class.getName())
        .getMethod("read", Path.class)
        .invoke(null, file);
  }

  @ParameterizedTest
  @ValueSource(strings = {"opennlp-tools", "opennlp-models-pos-en"})
  void onlyTaggingNeedsOpenNlp(String artifact) throws Exception {
    try (URLClassLoader loader = without(artifact)) {
      Object corpus = read(loader, Files.writeString(folder.resolve("a.txt"), "The soup is good"));
      assertThat(corpus.getClass().getMethod("withoutStopWords").invoke(corpus))
          .hasToString(corpus.toString());
      assertThatThrownBy(() -> corpus.getClass().getMethod("contentWords").invoke(corpus))
          .cause()
          .hasMessageContaining("org.apache.opennlp:" + artifact);
    }
  }

  @Test
  void onlyWorkbooksNeedTheirReader() throws Exception {
    Path workbook = folder.resolve("a.xlsx");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(workbook))) {
      zip.putNextEntry(new ZipEntry("xl/workbook.xml"));
    }
    try (URLClassLoader loader = without("fastexcel")) {
      assertThat(read(loader, Files.writeString(folder.resolve("a.csv"), "text\nGood")))
          .asString()
          .contains("1 review");
      assertThatThrownBy(() -> read(loader, workbook))
          .cause()
          .hasMessageContaining("org.dhatim:fastexcel-reader");
    }
  }
}
