package dev.lexicon.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.corpus.CorpusSummary;
import dev.lexicon.core.internal.text.LanguageData;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusDatesTest {
  private static CorpusBuilder column(String... dates) {
    StringBuilder table = new StringBuilder("text\trating\tdate\n");
    for (String date : dates) {
      table.append("Lovely soup\t5\t").append(date).append('\n');
    }
    return Corpora.from(table.toString()).language(Locale.ENGLISH).dateField("date");
  }

  private static List<String> dates(CorpusBuilder builder) throws IOException {
    try (Corpus corpus = builder.read()) {
      return corpus.reviews().map(r -> r.date().map(LocalDate::toString).orElse("")).toList();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2012-11-15",
        "2012-11-15T23:59:59.123-08:00",
        "2012-11-15T00:10Z",
        "2012-11-15 00:10:00+14",
        "2012/11/15",
        "2012. 11. 15.",
        "20121115",
        "20121115T101500Z",
        "201211151015",
        "20121115101500",
        "20121115.0",
        "1352937600",
        "1353023999.5",
        "1352937600000",
        "1352937600000000",
        "1352937600000000000",
        "1.3529376e+09",
        "41228",
        "41228,75",
        "11/15/2012",
        "11/15/12 1:05 PM",
        "15.11.2012",
        "15.11.12 10:15",
        "10:15 15-11-2012",
        "Nov 15, 2012",
        "NOV. 15TH '12",
        "15-Nov-12",
        "15NOV2012:10:15:00",
        "2012-Nov-15",
        "11 15, 2012",
        "Reviewed in the United States on November 15, 2012",
        "Thu Nov 15 23:10:00 -0800 2012",
        "Thu Nov 15 10:15:00 CET 2012",
        "Thu, 15 Nov 2012 10:15:00 GMT",
        "Thu Nov 15 2012 10:15:00 GMT+0100",
        "mar., 15 nov. 2012",
        "mar, 15/11/2012",
        "Bewertet in Deutschland am 15. November 2012",
        "15 de noviembre de 2012",
        "10h30, le 15 novembre 2012",
        "2012年11月15日",
        "２０１２年１１月１５日 10時",
        "11月 15, 2012",
        "十一月 15, 2012"
      })
  void readsTheDayAsItIsWritten(String written) throws IOException {
    assertThat(dates(column(written))).containsExactly("2012-11-15");
  }

  @ParameterizedTest
  @CsvSource({
    "2012-11, 2012-11-01",
    "11/2012, 2012-11-01",
    "201211, 2012-11-01",
    "Date of stay: Nov 2012, 2012-11-01",
    "2012年11月, 2012-11-01",
    "31-Jul-18, 2018-07-31",
    "31-Jul-69, 1969-07-31",
    "3. Mrz 2012, 2012-03-03",
    "1er fevrier 2012, 2012-02-01",
    "Sept 3 2012, 2012-09-03",
    "一月 5 2012, 2012-01-05",
    "04/04/2012, 2012-04-04",
    "' ', ''",
    "NA, ''",
    "NaT, ''",
    "null, ''",
    "0000-00-00 00:00:00, ''",
    "0001-01-01T00:00:00, ''"
  })
  void readsMonthsShortYearsAndNoDate(String written, String expected) throws IOException {
    assertThat(dates(column(written))).containsExactly(expected);
  }

  @Property(tries = 20, seed = "12")
  void readsWhatTheJdkWritesInEveryLanguage(@ForAll @IntRange(max = 30_000) int epochDay)
      throws IOException {
    List<String> written = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    for (String language : LanguageData.LANGUAGES) {
      for (int month = 0; month < 12; month++) {
        LocalDate date = LocalDate.ofEpochDay(epochDay).plusMonths(month);
        for (DateTimeFormatter format :
            List.of(
                DateTimeFormatter.ofLocalizedDate(FormatStyle.FULL),
                DateTimeFormatter.ofPattern("EEE d MMM yyyy"))) {
          written.add(format.withLocale(Locale.forLanguageTag(language)).format(date));
          expected.add(date.toString());
        }
      }
    }
    assertThat(dates(column(written.toArray(String[]::new)))).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "yesterday",
        "2 days ago",
        "2012",
        "5",
        "4.5",
        "Nov-12",
        "Nov 15, 10 AM",
        "Nov 15, 10 a.m.",
        "Nov 15 at 10",
        "15 Nov 10.30",
        "11/15",
        "2012-02-30",
        "2012-25-03",
        "13/13/2012",
        "Q4 2012",
        "2012-W05-3",
        "5 listopada 2012",
        "平成24年11月15日",
        "1.35E+12",
        "15112012",
        "9999-12-31",
        "15659",
        "99999999999999999999999",
        "1e99"
      })
  void anUnreadableDateIsABrokenRecord(String written) throws IOException {
    assertThatThrownBy(() -> column("2012-11-15", written).read())
        .isInstanceOf(FileFormatException.class)
        .hasMessageStartingWith("the stream, line 3: expected a date");
    assertThat(column("2012-11-15", written).skipBrokenRecords().read().summary().skipped())
        .isOne();
  }

  @Test
  void anErrorQuotesNothingButADate() {
    assertThatThrownBy(() -> column("2012-02-30").read()).hasMessageContaining("\"2012-02-30\"");
    assertThatThrownBy(() -> column("ann@example.com").read()).hasMessageNotContaining("example");
  }

  @Test
  void oneDateSettlesAWholeSpilledColumn() throws IOException {
    for (String last : List.of("25/03/2012", "03/25/2012")) {
      String[] written = new String[20_000];
      Arrays.fill(written, "03/04/2012");
      written[written.length - 1] = last;
      assertThat(dates(column(written).memoryBudget(0)).stream().distinct())
          .containsExactly(last.startsWith("25") ? "2012-04-03" : "2012-03-04", "2012-03-25");
    }
  }

  @Test
  void anAmbiguousOrContradictoryColumnIsAskedAbout() {
    assertThatThrownBy(
            () -> column("2012-11-15", "15 Nov 2012", "03/04/2012").skipBrokenRecords().read())
        .hasMessageContainingAll(
            "line 4", "2012-04-03 or 2012-03-04", "dateFormat(\"dd/MM/yyyy\")");
    assertThatThrownBy(() -> column("25/03/2012", "03/04/2012", "03/26/2012").read())
        .hasMessageContainingAll("line 4", "contradict", "line 2 the day", "dateFormat(");
    assertThatThrownBy(() -> column("24/03/01", "24/03/02").read())
        .hasMessageContainingAll("line 2", "dateFormat(\"yy/MM/dd\")");
  }

  @ParameterizedTest
  @CsvSource({
    "dd/MM/yyyy, 3.4.12 10:15, 2012-04-03",
    "MM/dd/yyyy, 03/04/2012, 2012-03-04",
    "DD/MM/YYYY, 2012-03-04, 2012-03-04",
    "%m/%d/%Y, 3 Apr 2012, 2012-04-03",
    "HH:mm dd/MM/uuuu, 10:15 03/04/2012, 2012-04-03",
    "yy/MM/dd, 12/03/04, 2012-03-04",
    "yy-MMM-dd, 12-Mar-04, 2012-03-04",
    "yyyy-dd-MM, 2012-03-04, 2012-04-03",
    "ddMMyyyy, 03042012, 2012-04-03",
    "yyMMdd, 201211, 2020-12-11",
    "yyMMdd, 20121115, 2012-11-15",
    "yyyyMMddHH, 2012111510, 2012-11-15",
    "MMM-yy, Nov-12, 2012-11-01"
  })
  void aFormatStatesTheOrder(String format, String written, String expected) throws IOException {
    assertThat(dates(column(written).dateFormat(format))).containsExactly(expected);
  }

  @Test
  void aFormatMustFit() {
    assertThatThrownBy(() -> column("03/25/2012").dateFormat("dd/MM/yyyy").read())
        .hasMessageContainingAll("line 2", "\"03/25/2012\"");
    assertThatThrownBy(() -> column().dateFormat("dd/MM"))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> Corpora.from("Lovely").dateFormat("dd/MM/yy").read())
        .hasMessageContaining("dateField");
  }

  @Test
  void theSummaryHasTheRangeInTheColumnsOrder() throws IOException {
    CorpusSummary summary = column("01/12/2012", "", "02/13/2012", "03/01/2012").read().summary();
    assertThat(summary.undated()).isOne();
    assertThat(summary).asString().contains("; dated 2012-01-12 to 2012-03-01, 1 undated;");
  }
}
