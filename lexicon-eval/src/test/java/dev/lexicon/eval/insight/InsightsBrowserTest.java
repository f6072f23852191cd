package dev.lexicon.eval.insight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.eval.report.Chromium;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InsightsBrowserTest {
  private static final String MARKUP =
      "<img src=x onerror=\"document.title='ran'\"> &amp; " + "w".repeat(80);

  @TempDir static Path folder;
  private static Chromium browser;
  private static Path file;

  @BeforeAll
  static void start() throws IOException {
    browser = Chromium.start(folder);
    file = folder.resolve("insights.html");
    Shop shop = Shop.withSpike(1).add(MARKUP, 0, 100, 0.9, 0.1);
    Shop.summarise(shop.reviews, Insights.builder().groupBy("product").title(MARKUP))
        .writeHtml(file);
  }

  @AfterAll
  static void quit() throws IOException, InterruptedException {
    if (browser != null) {
      browser.quit();
    }
  }

  @AfterEach
  void thePageAskedForNothingAndHadNoErrors() {
    assertThat(browser.requests()).containsExactly(file.toUri().toString());
    assertThat(browser.errors()).isEmpty();
  }

  @Test
  void usersTextStaysText() throws IOException {
    browser.open(file, 1280);

    assertThat(browser.run("document.title")).isEqualTo(MARKUP);
    assertThat(browser.run("document.querySelector('.heat thead th').textContent"))
        .isEqualTo(MARKUP);
    assertThat(browser.run("document.images.length")).isEqualTo("0");
  }

  @ParameterizedTest
  @ValueSource(ints = {320, 390, 800, 1280})
  void nothingSticksOutAndAFigureOpensItsQuotations(int width) throws IOException {
    browser.open(file, width);
    String shown =
        "[...document.querySelectorAll('.panel')].filter(p => p.offsetHeight).map(p => p.innerText) + ''";
    browser.run("document.querySelectorAll('details').forEach(d => d.open = true)");

    assertThat(browser.run("document.documentElement.scrollWidth <= innerWidth")).isEqualTo("true");
    assertThat(browser.run(shown)).isEmpty();
    browser.run("document.querySelectorAll('.heat a')[1].click()");
    assertThat(browser.run(shown)).contains("Go: ", "row\u00a0");
    browser.run("document.querySelector(':target .close').click()");
    assertThat(browser.run(shown)).isEmpty();
  }
}
