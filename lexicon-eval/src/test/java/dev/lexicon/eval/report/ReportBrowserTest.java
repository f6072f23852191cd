package dev.lexicon.eval.report;

import static dev.lexicon.eval.report.Lanterns.ADAPTED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportBrowserTest {
  private static final String MARKUP =
      "</script></template><img src=x onerror=\"document.title='ran'\"> &amp; <b>bold";

  @TempDir static Path folder;
  private static Chromium browser;

  private final Path file = folder.resolve("report.html");

  @BeforeAll
  static void start() throws IOException {
    browser = Chromium.start(folder);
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
    open(ADAPTED.toBuilder().put("</3", -0.5).provenance("note", MARKUP).build(), 1280);

    assertThat(browser.run("document.title")).isEqualTo(MARKUP);
    assertThat(browser.run("document.querySelector('.review').textContent")).contains(MARKUP);
    assertThat(browser.run("document.querySelectorAll('img, .review b, dd b').length"))
        .isEqualTo("0");
    assertThat(terms()).contains("</3");
  }

  @Test
  void theTableSortsSearchesAndFilters() throws IOException {
    open(ADAPTED, 1280);
    assertThat(terms()).startsWith("unheard", "creepy", "good").hasSize(7);

    click("[data-key=change] button");
    assertThat(terms()).startsWith("creepy", "good", "broken", "cute");
    click("[data-key=change] button");
    assertThat(terms()).startsWith("cute", "broken", "good", "creepy");
    assertThat(browser.run("document.querySelector('#table tbody tr').innerText"))
        .isEqualTo("cute\t−0.400\t+0.500\t−0.900\t2\t30");

    set("search", "input", "Night-Light ");
    assertThat(terms()).containsExactly("night light");
    set("search", "input", "(");
    assertThat(status()).isEqualTo("No term matches.");
    set("search", "input", "");
    set("kind", "change", "turned");
    assertThat(terms()).containsExactly("cute", "creepy");
    set("kind", "change", "supported");
    assertThat(terms()).hasSize(6).doesNotContain("broken");
    set("kind", "change", "phrases");
    assertThat(terms()).containsExactly("night light");
  }

  @Test
  void unusedRowsAreMarkedAndShownOnlyWhenAskedFor() throws IOException {
    open(ADAPTED.toBuilder().put(Entry.of("sublime", 1).withUnused(true)).build(), 1280);
    assertThat(terms()).hasSize(7).doesNotContain("sublime");

    set("search", "input", "sub");
    assertThat(browser.run("document.querySelector('#table .tag').textContent"))
        .isEqualTo("unused");
    assertThat(terms()).containsExactly("sublime");
  }

  @Test
  void theTableGivesACuesSideAndNotItsWeight() throws IOException {
    open(ADAPTED.toBuilder().formula(Formula.fitted()).build(), 1280);

    assertThat(browser.run("document.querySelector('#table tbody tr').innerText"))
        .isEqualTo("unheard\tgood reviews\t3\t0");
  }

  @Test
  void fiftyThousandTermsKeepTheDocumentSmall() throws IOException {
    Lexicon.Builder large = Lexicon.builder();
    for (int i = 0; i < 50_000; i++) {
      large.put(Lanterns.word(i), Math.sin(i));
    }
    open(large.build(), 1280);

    assertThat(Integer.parseInt(browser.run("document.querySelectorAll('*').length")))
        .isLessThan(2_000);
    click("#next");
    assertThat(status()).isEqualTo("26–50 of 50,000");
    set("search", "input", Lanterns.word(21));
    assertThat(terms()).startsWith(Lanterns.word(21)).hasSize(25);
  }

  @ParameterizedTest
  @ValueSource(ints = {320, 390, 800, 1280})
  void nothingSticksOutSideways(int width) throws IOException {
    open(ADAPTED, width);

    assertThat(browser.run("document.documentElement.scrollWidth <= innerWidth")).isEqualTo("true");
    assertThat(
            browser.run("[...document.querySelectorAll('svg')].map(s => s.clientWidth > 250) + ''"))
        .isEqualTo("true,true,true");
  }

  private void open(Lexicon lexicon, int width) throws IOException {
    List<Review> reviews = new ArrayList<>(Lanterns.REVIEWS);
    reviews.add(Review.rated("creepy " + MARKUP + " " + "=".repeat(200), 1));
    try (Corpus corpus = Corpus.of(Lanterns.REVIEWS);
        Corpus heldOut = Corpus.of(reviews)) {
      Report.builder()
          .title(MARKUP)
          .prior(Lanterns.PRIOR)
          .build()
          .write(lexicon, corpus, heldOut, file);
    }
    browser.open(file, width);
  }

  private static List<String> terms() throws IOException {
    String script =
        "[...document.querySelectorAll('#table bdi')].map(e => e.textContent).join('\\n')";
    return browser.run(script).lines().toList();
  }

  private static String status() throws IOException {
    return browser.run("document.getElementById('status').textContent");
  }

  private static void click(String selector) throws IOException {
    browser.run("document.querySelector('" + selector + "').click()");
  }

  private static void set(String id, String event, String value) throws IOException {
    browser.run(
        "Object.assign(document.getElementById('%s'), {value: '%s'}).dispatchEvent(new Event('%s'))"
            .formatted(id, value, event));
  }
}
