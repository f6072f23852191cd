package dev.lexicon.eval.insight;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.internal.AtomicFile;
import dev.lexicon.core.internal.files.CsvCells;
import dev.lexicon.eval.Interval;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A summary's two tables, a row at a time, with the byte-order mark that Excel needs. */
final class SummaryCsv {
  private static final String WORDING = "terms,opinions,quote,quote_row,quote_file";

  private SummaryCsv() {}

  static void writeTallies(Stream<Tally> tallies, Path file) throws IOException {
    write(
        file,
        "aspect,group,period,from,to,reviews,mentions,mentioning,complaining,praising,"
            + "share_negative,share_low,share_high,"
            + "stars_per_complaint,per_complaint_low,per_complaint_high,"
            + "stars_on_average,on_average_low,on_average_high,note,"
            + (WORDING + "," + WORDING.replaceAll("\\w+", "praise_$0")),
        tallies.map(
            tally ->
                row(
                    CsvCells.text(tally.aspect()),
                    text(tally.group()),
                    cells(tally.period().stream().toList()),
                    tally.reviews(),
                    tally.mentions(),
                    tally.mentioning(),
                    tally.complaining(),
                    tally.praising(),
                    cells(tally.shareNegative()),
                    cells(tally.starsPerComplaint()),
                    cells(tally.starsOnAverage()),
                    tally.shareNegative().isEmpty() ? "too few" : "",
                    cells(tally.complaints()),
                    cells(tally.praise()))));
  }

  static void writeFindings(Stream<Finding> findings, Path file) throws IOException {
    write(
        file,
        "finding,direction,aspect,word,group,period,from,to,reviews,complaining,"
            + ("share,share_low,share_high,usual_share,p," + WORDING),
        findings.map(
            finding ->
                row(
                    finding.periods().isEmpty() ? "distinction" : "change",
                    finding.worse() ? "worse" : "better",
                    CsvCells.text(finding.aspect()),
                    text(finding.word()),
                    text(finding.group()),
                    cells(finding.periods()),
                    finding.reviews(),
                    finding.complaining(),
                    cells(Optional.of(finding.share())),
                    CsvCells.number(finding.usualShare()),
                    String.format(Locale.ROOT, "%.2e", finding.pValue()),
                    cells(finding.complaints()))));
  }

  private static void write(Path file, String header, Stream<String> rows) throws IOException {
    try {
      AtomicFile.write(
          file,
          out -> {
            Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
            Stream.concat(Stream.of("\uFEFF" + header), rows).forEach(row -> line(writer, row));
            writer.flush();
          });
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static void line(Writer writer, String row) {
    try {
      writer.append(row).append("\r\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String row(Object... cells) {
    return Stream.of(cells).map(Object::toString).collect(Collectors.joining(","));
  }

  private static String text(Optional<String> text) {
    return text.map(CsvCells::text).orElse("");
  }

  private static String cells(List<Period> periods) {
    return periods.isEmpty()
        ? ",,"
        : row(
            CsvCells.text(Period.name(periods)),
            periods.get(0).start(),
            periods.get(periods.size() - 1).end());
  }

  private static String cells(Optional<Interval> interval) {
    return interval
        .map(
            i ->
                row(
                    CsvCells.number(i.value()),
                    CsvCells.number(i.low()),
                    CsvCells.number(i.high())))
        .orElse(",,");
  }

  private static String cells(Wording wording) {
    return row(
        counted(wording.terms()),
        counted(wording.opinions()),
        wording.quotes().stream()
            .findFirst()
            .map(quote -> row(CsvCells.text(quote.text()), quote.row(), text(quote.file())))
            .orElse(",,"));
  }

  private static String counted(Map<String, Long> words) {
    return words.isEmpty()
        ? ""
        : CsvCells.text(
            words.entrySet().stream()
                .map(word -> word.getKey() + " (" + word.getValue() + ")")
                .collect(Collectors.joining(", ")));
  }
}
