package dev.lexicon.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusFieldsTest {
  private static final LocalDate DAY = LocalDate.of(2012, 11, 15);

  @TempDir Path folder;

  /** Returns each review as "file row date {fields}", less what it lacks. */
  private static List<String> details(CorpusBuilder builder) throws IOException {
    try (Corpus corpus = builder.read()) {
      return corpus
          .reviews()
          .map(
              review ->
                  review.file().map(file -> file + " ").orElse("")
                      + review.row().orElseThrow()
                      + review.date().map(date -> " " + date).orElse("")
                      + (review.fields().isEmpty() ? "" : " " + review.fields()))
          .toList();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Our survey\n\ntext,rating\n\"Lovely\nsoup\",5\n\n,4\n,\nBad,x,y\nCold,1\n",
        "text\trating\nLovely\t5\n\t\ntext\trating\nBad\tx\nCold\t1\n",
        "{\"text\":\"Lovely\"}\n\n{\"text\":\"\"}\n{\"text\":\n{}\n{\"text\":\"Cold\"}\n",
        "{\"reviews\":[\n{\"text\":\"Lovely\"},\n\nnull,{},{\"text\":\" \"},{\"text\":\"Cold\"}]}",
        "Lovely\n\n \n\nCold\n",
        "__label__5 Lovely\n\nBad\n__label__1\n__label__1 Cold\n",
        "review/text: Lovely\n\nstray\n\nreview/text:\n\nreview/id: 1\n\nreview/text:\nreview/text: Cold\n"
      })
  void recordsThatAreLeftOutKeepTheirNumbers(String content) throws IOException {
    assertThat(details(Corpora.from(content).skipBrokenRecords())).containsExactly("1", "5");
  }

  @Test
  void aTableWithoutAHeaderCountsFromItsFirstRecord() throws IOException {
    for (String header : List.of("", "Text,Label\n")) {
      assertThat(details(Corpora.from(header + "Lovely,5\nCold,1\n").fieldNames("text", "label")))
          .containsExactly("1", "2");
    }
  }

  @Test
  void aReviewFromAFileEqualsOneMadeByHand() throws IOException {
    String table = "text,rating,product,date\nLovely,5,soup,2012-11-15\n";
    Review plain = Review.rated("Lovely", 5);
    assertThat(Corpora.from(table).read().reviews().toList().get(0))
        .isEqualTo(plain)
        .hasSameHashCodeAs(plain);
    assertThat(Corpora.from(table).keepFields("product").dateField("date").read().reviews())
        .containsExactly(plain.withField("product", "soup").withDate(DAY))
        .doesNotContain(plain.withDate(DAY), plain.withField("product", "soup"));
    assertThat(plain.row()).isEmpty();
    assertThat(plain.withField("a", "b").withField("A", " ")).isEqualTo(plain);
    assertThat(plain.withField("name", "Ann")).asString().doesNotContain("Ann");
  }

  @Test
  void namesMatchLooselyAndValuesStayAsWritten() throws IOException {
    Corpus corpus =
        Corpora.from("Product ID,Region,Review,Stars (1-5)\n 007\u00a0,NA,Lovely,4.0\n,EU,Cold,1\n")
            .keepFields("product_id", "region", "review", "stars")
            .read();
    assertThat(corpus.fields()).containsExactly("product_id", "region", "review", "stars");
    List<Review> reviews = corpus.reviews().toList();
    assertThat(reviews.get(0).fields())
        .hasToString("{product_id=007, region=NA, review=Lovely, stars=4.0}");
    assertThat(reviews.get(0).field("Product ID")).contains("007");
    assertThat(reviews.get(0).rating()).hasValue(4);
    assertThat(reviews.get(1).field("product_id")).isEmpty();
    assertThat(reviews.get(1).field("other")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "text,item\nLovely,soup\n",
        "{\"text\":\"Lovely\",\"item\":\"soup\"}",
        "review/text: Lovely\nreview/item: soup\n"
      })
  void aMissingFieldListsTheOthers(String content) {
    assertThatThrownBy(() -> Corpora.from(content).keepFields("product").skipBrokenRecords().read())
        .isInstanceOf(FileFormatException.class)
        .hasMessageContainingAll("no field \"product\"", "item]", "keepFields(");
    assertThatThrownBy(() -> Corpora.from(content).dateField("day").read())
        .hasMessageContainingAll("no field \"day\"", "item]", "dateField(");
  }

  @Test
  void twoColumnsOfOneNameAreAskedAbout() throws IOException {
    String table = "text,id,id\nLovely,1,2\n";
    assertThatThrownBy(() -> Corpora.from(table).keepFields("id").read())
        .hasMessageContaining("[id (1), id (2)]");
    assertThat(details(Corpora.from(table).keepFields("id (2)"))).containsExactly("1 {id (2)=2}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Lovely soup\n", "__label__5 Lovely soup\n"})
  void linesHaveNoFields(String content) {
    assertThatThrownBy(() -> Corpora.from(content).dateField("date").read())
        .hasMessageContaining("has no fields");
  }

  @Test
  void keepsAnyJsonValue() throws IOException {
    String json =
        """
        {"items": [
          {"text": "Lovely", "stars": 5, "ok": true, "tags": ["a", 1], "by": {"id": 1.50, "at": 1352937600}},
          {"text": "Cold", "stars": 1, "ok": null, "late": "x"}]}
        """;
    assertThat(
            details(
                Corpora.from(json)
                    .keepFields("stars", "items.ok", "tags", "by.id", "late")
                    .dateField("by.at")))
        .containsExactly(
            "1 2012-11-15 {stars=5, items.ok=true, tags=[\"a\",1], by.id=1.50}",
            "2 {stars=1, late=x}");
    Corpus nested =
        Corpora.from("{\"r\":{\"text\":\"Lovely\"}}\n{\"r\":{\"text\":\"Cold\"}}")
            .textField("r.text")
            .keepFields("r")
            .read();
    assertThat(nested.reviews().findFirst())
        .contains(Review.of("Lovely").withField("r", "{\"text\":\"Lovely\"}"));
  }

  @Test
  void keepsTheFieldsOfBlocks() throws IOException {
    String snap =
        "product/id: B01\nreview/time: 1352937600\nreview/text: Lovely\n\nreview/text: Cold\n";
    assertThat(details(Corpora.from(snap).keepFields("product/id").dateField("review/time")))
        .containsExactly("1 2012-11-15 {product/id=B01}", "2");
    String mdsd =
        "<review>\n<asin>\n007\n</asin>\n<date>\nNovember 15, 2012\n</date>\n<review_text>\nLovely\n</review_text>\n</review>\n";
    assertThat(details(Corpora.from(mdsd).keepFields("asin").dateField("date")))
        .containsExactly("1 2012-11-15 {asin=007}");
  }

  @Test
  void eachFileOfAFolderCountsItsOwnRowsAndAllShareOneDateOrder() throws IOException {
    Files.writeString(folder.resolve("a.csv"), "text,date,shop\n,,x\nLovely,03/04/2012,y\n");
    Files.writeString(
        Files.createDirectory(folder.resolve("b")).resolve("c.jsonl"),
        "{\"text\":\"Cold\",\"date\":\"03/25/2012\"}\n");
    assertThat(details(Corpus.from(folder).dateField("date").keepFields("shop")))
        .containsExactly("a.csv 2 2012-03-04 {shop=y}", "b/c.jsonl 1 2012-03-25");
  }

  @Test
  void aReviewThatIsAFileIsItsFirstRow() throws IOException {
    Files.writeString(Files.createDirectory(folder.resolve("pos")).resolve("7.txt"), "Lovely");
    assertThat(details(Corpus.from(folder))).containsExactly("pos/7.txt 1");
    assertThatThrownBy(() -> Corpus.from(folder).keepFields("id").read())
        .hasMessageContaining("has no fields");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void readsAWorkbooksCellsAsTheyAreShown(boolean from1904) throws IOException {
    Path file = folder.resolve("reviews.xlsx");
    int serial = from1904 ? 39_766 : 41_228;
    try (OutputStream out = Files.newOutputStream(file);
        Workbook workbook = new Workbook(out, "test", "1.0")) {
      Worksheet sheet = workbook.newWorksheet("Reviews");
      List<String> header = List.of("text", "date", "id", "paid");
      header.forEach(name -> sheet.value(2, header.indexOf(name), name));
      sheet.value(3, 0, "Lovely");
      sheet.value(3, 1, serial + 0.99);
      sheet.style(3, 1).format("mm/dd/yy h:mm").set();
      sheet.value(3, 2, 42);
      sheet.style(3, 2).format("00000").set();
      sheet.value(3, 3, serial);
      sheet.style(3, 3).format("[$-409]d-mmm-yy").set();
      sheet.value(5, 0, "Cold");
      sheet.value(5, 1, serial);
      sheet.value(5, 2, 12_345_678_901.0);
      sheet.value(5, 3, 0.1 + 0.2);
      sheet.style(5, 3).format("[Red]0.0 \"days\"").set();
    }
    try (FileSystem zip = FileSystems.newFileSystem(file)) {
      Path part = zip.getPath("xl/workbook.xml");
      Files.writeString(
          part,
          Files.readString(part).replace("date1904=\"false\"", "date1904=\"" + from1904 + '"'));
    }
    assertThat(details(Corpus.from(file).dateField("date").keepFields("id", "paid")))
        .containsExactly(
            "1 2012-11-15 {id=00042, paid=2012-11-15}", "3 2012-11-15 {id=12345678901, paid=0.3}");
  }

  @Test
  void theCallersReviewsKeepTheirOwnUnlessSomeAreNamed() throws IOException {
    List<Review> reviews =
        List.of(
            Review.rated("Lovely", 5).withField("Shop", "a").withField("day", "15 Nov 2012"),
            Review.of(" "),
            Review.of("Cold").withField("shop", "b").withDate(DAY.plusDays(1)));
    Corpus corpus = Corpus.of(reviews);
    assertThat(corpus.fields()).containsExactly("Shop", "day");
    assertThat(details(Corpus.from(reviews.stream()).ignoreRatings()))
        .containsExactly("1 {Shop=a, day=15 Nov 2012}", "3 2012-11-16 {shop=b}");
    assertThat(details(Corpus.from(corpus.reviews().skip(1))))
        .containsExactly("3 2012-11-16 {shop=b}");
    assertThat(details(Corpus.from(reviews.stream()).keepFields("shop").dateField("day")))
        .containsExactly("1 2012-11-15 {shop=a}", "3 {shop=b}");
    assertThatThrownBy(() -> Corpus.from(reviews.stream()).keepFields("id").read())
        .hasMessageContaining("[Shop, day");
  }

  @ParameterizedTest
  @ValueSource(longs = {0, Long.MAX_VALUE})
  void fieldsSpillWithTheTextAndViewsKeepThem(long budget) throws IOException {
    Random random = new Random(1);
    List<Review> reviews = new ArrayList<>();
    for (Review review : Corpora.random(4_000)) {
      Review dated =
          random.nextBoolean() ? review : review.withDate(DAY.plusDays(random.nextInt()));
      reviews.add(
          dated.withField("f" + random.nextInt(2), "é茶\uD83D".substring(0, random.nextInt(4))));
    }
    Stream<Review> spaced = reviews.stream().flatMap(review -> Stream.of(Review.of(""), review));
    try (Corpus corpus = Corpus.from(spaced).language(Locale.ENGLISH).memoryBudget(budget).read();
        Corpus view = corpus.withoutStopWords()) {
      assertThat(view.reviews().toList()).isEqualTo(reviews);
      assertThat(view.reviews().mapToLong(review -> review.row().orElseThrow()).toArray())
          .isEqualTo(LongStream.rangeClosed(1, reviews.size()).map(row -> 2 * row).toArray());
      assertThat(view.fields()).containsExactlyInAnyOrder("f0", "f1");
    }
  }
}
