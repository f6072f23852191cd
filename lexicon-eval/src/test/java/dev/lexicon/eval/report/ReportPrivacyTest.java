package dev.lexicon.eval.report;

import static dev.lexicon.eval.report.Lanterns.ADAPTED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportPrivacyTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "zyx.wvu@mail.example",
        "zyx&#64;wvu.example",
        "https://shop.example/order?zyx=wvu",
        "www.zyx.example",
        "<a href=\"https://zyx.example/wvu\">here</a>",
        "<a href='mailto:zyx@wvu.example'>here</a>",
        "<!-- zyx@wvu.example -->",
        "<zyx@wvu.example>",
        "zyx<b>@</b>wvu.example",
        "+1 (555) 0143-7719",
        "order #77190143",
        "4111 7719 0143 1111",
        "zyx.com.au",
        "zyx.shop/orders/wvu",
        "zyx.doe @ wvu.com",
        "zyx (at) wvu (dot) org",
        "557. 0143. 7719",
        "Q7zyx2wvu9",
        "@zyx_wvu",
        "(@zyx.wvu)",
        "\n> zyx@wvu.example\n",
        "\nKind regards,\nZ. Doe\n555 0143 7719\n\n",
        "\n-----Original Message-----\nFrom: zyx@wvu.example\n",
        "Omar Azyx",
        "Mrs. Azyx",
        "7719 Azyx Road",
        "Azyxstraße 12"
      })
  void masksPersonalDetails(String detail) throws IOException {
    assertThat(body(Report.builder(), ADAPTED, "So creepy " + detail + " thanks"))
        .contains("class=\"mask\"", "thanks")
        .doesNotContain("zyx", "wvu", "7719", "0143");
  }

  @Property(tries = 40, seed = "1")
  void noCutLeavesPartOfADetail(@ForAll @IntRange(min = 5, max = 30) int words, @ForAll boolean far)
      throws IOException {
    String gap = " lamp".repeat(words);
    String number = " 7719 7719 7719 7719 7719";
    String text = number + gap + " creepy" + gap + (far ? " lamp".repeat(140) : "") + number;

    assertThat(body(Report.builder(), ADAPTED, text))
        .contains("creepy</mark>")
        .doesNotContain("7719");
  }

  @Property(tries = 100, seed = "1")
  void anyTextStaysText(@ForAll("oddTexts") String text) throws IOException {
    String body = body(Report.builder().title(text), ADAPTED, "creepy " + text + " good");

    assertThat(body).contains("</mark>").doesNotContain("<img", "<!--", "\0", "\" onload");
    assertThat(body.split("</script>|</template>", -1)).hasSize(3);
  }

  @Provide
  Arbitrary<String> oddTexts() {
    return Arbitraries.of(
            "<img src=x>",
            "</script>",
            "</template>",
            "<!--",
            "-->",
            "\" onload=\"",
            "&amp;",
            "&#",
            "\0",
            "😀",
            "\ud83d",
            "🇫🇷",
            "\u202e",
            "\n",
            " ",
            "cute",
            "not ",
            "<b>",
            ".",
            "12345",
            "a@b.example",
            "x".repeat(95),
            "好".repeat(400))
        .list()
        .ofMaxSize(12)
        .map(parts -> String.join("", parts));
  }

  @Test
  void maskingCanBeTurnedOff() throws IOException {
    assertThat(body(Report.builder().withoutMasking(), ADAPTED, "creepy zyx@wvu.example"))
        .contains("zyx@wvu.example", "not masked");
  }

  @Test
  void theRedactionCoversQuotationsAndTermsAndMaskingStillApplies() throws IOException {
    Lexicon lexicon =
        ADAPTED.toBuilder().put("zyx", 0.9).put("zyx lamp", 0.2).remove("zyx rocks").build();
    Report.Builder report =
        Report.builder()
            .prior(Lexicon.builder().put("zyx", -0.5).build())
            .redaction(text -> text.replaceAll("(?i)zyx", "[brand]"));

    assertThat(body(report, lexicon, "The Zyx lamp is creepy, call 555 0143 7719"))
        .contains("The [brand] lamp is <mark", "[number]")
        .doesNotContainIgnoringCase("zyx");
  }

  @Test
  void aBlankRedactionLeavesTheTextOut() throws IOException {
    Report.Builder report = Report.builder().redaction(text -> text.contains("creepy") ? "" : text);

    assertThat(body(report, ADAPTED, "good and creepy"))
        .contains("review 1")
        .doesNotContain("creepy");
  }

  @Test
  void withoutTextQuotesNothing() throws IOException {
    assertThat(body(Report.builder().withoutText(), ADAPTED, "My lodger finds it creepy"))
        .contains("creepy", "review 1")
        .doesNotContain("lodger", "<mark");
  }

  @Test
  void withoutTextOnlyCountsRemovedTerms() throws IOException {
    Lexicon lexicon = ADAPTED.toBuilder().remove("zyx").build();

    assertThat(body(Report.builder(), lexicon, "creepy")).contains("zyx");
    assertThat(body(Report.builder().withoutText(), lexicon, "creepy"))
        .contains("1, not listed")
        .doesNotContain("zyx");
  }

  @Test
  void aHandleAmongTheTermsIsLeftOut() throws IOException {
    assertThat(body(Report.builder(), ADAPTED.toBuilder().put("@zyx", 0.9).build(), "creepy @zyx"))
        .doesNotContain("zyx");
  }

  /** One star makes the text a misjudged review as well as an example. */
  private static String body(Report.Builder report, Lexicon lexicon, String text)
      throws IOException {
    Path file = Files.createTempFile("report", ".html");
    try (Corpus corpus =
        Corpus.from(Stream.of(Review.rated(text, 1)))
            .language(Locale.ENGLISH)
            .ratingScale(1, 5)
            .read()) {
      report.build().write(lexicon, corpus, file);
      String page = Files.readString(file);
      return page.substring(page.indexOf("<title>")).replaceAll("[0-9a-f]{64}", "");
    } finally {
      Files.delete(file);
    }
  }
}
