package dev.lexicon.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoringWithoutSlf4jTest {
  @Test
  void scoringLoadsNoClassOfSlf4j(@TempDir Path folder) throws Exception {
    List<URL> classPath = new ArrayList<>();
    for (String entry : List.of(System.getProperty("java.class.path").split(File.pathSeparator))) {
      classPath.add(Path.of(entry).toUri().toURL());
    }
    List<String> loaded = new CopyOnWriteArrayList<>();
    try (URLClassLoader loader =
        new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            loaded.add(name);
            return super.findClass(name);
          }
        }) {
      Object label =
          loader
              .loadClass(Service.class.getName())
              .getMethod("score", Path.class)
              .invoke(null, folder.resolve("lexicon.tsv"));
      assertThat(label).isEqualTo("POSITIVE");
    }
    assertThat(loaded).contains(Scorer.class.getName()).noneMatch(name -> name.contains("slf4j"));
  }

  /** Runs in a class loader of its own. */
  public static final class Service {
    private Service() {}

    public static String score(Path file) throws IOException {
      Lexicons.english().write(file);
      Scorer scorer = Scorer.of(Lexicon.read(file));
      String text = scorer.explain("Excellent!").matches().get(0).term();
      return scorer.scoreAll(Collections.nCopies(1_000, text), 2).get(0).label().name();
    }
  }
}
