package dev.lexicon.benchmarks.corpus;

import static dev.lexicon.benchmarks.corpus.VariedCopies.json;
import static dev.lexicon.benchmarks.corpus.VariedCopies.stars;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.Review;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** The forms in which rated reviews can be saved. */
enum Export {
  JSON_LINES("JSON Lines", "reviews.jsonl", ""),
  GZIPPED_JSON_LINES("JSON Lines, gzipped", "reviews.jsonl.gz", ""),
  JSON_ARRAY("JSON array", "reviews.json", "["),
  CSV("CSV", "reviews.csv", "rating,text\n"),
  TSV("TSV", "reviews.tsv", "rating\ttext\n"),
  FASTTEXT("fastText", "fasttext.txt", ""),
  SNAP("SNAP", "snap.txt", ""),
  MDSD("MDSD", "all.review", ""),
  LINES("plain lines", "lines.txt", ""),
  XLSX(".xlsx", "reviews.xlsx", ""),
  FOLDERS("`pos/` and `neg/`", "labelled", "");

  final String title;
  private final String name;
  private final String header;

  Export(String title, String name, String header) {
    this.title = title;
    this.name = name;
    this.header = header;
  }

  /** Saves the reviews in the folder, and returns the path to read. */
  Path write(List<Review> reviews, Path folder) throws IOException {
    Path path = folder.resolve(name);
    switch (this) {
      case XLSX -> writeWorkbook(reviews, path);
      case FOLDERS -> writeFolders(reviews, path);
      default -> writeText(reviews, path);
    }
    return path;
  }

  private void writeText(List<Review> reviews, Path file) throws IOException {
    try (OutputStream plain = Files.newOutputStream(file);
        OutputStream bytes = this == GZIPPED_JSON_LINES ? new GZIPOutputStream(plain) : plain;
        Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8))) {
      out.write(header);
      for (int i = 0; i < reviews.size(); i++) {
        out.write(record(reviews.get(i).text().replaceAll("[\t\r\n]", " "), stars(reviews.get(i))));
        out.write(this != JSON_ARRAY ? "\n" : i + 1 < reviews.size() ? ",\n" : "]\n");
      }
    }
  }

  private String record(String text, int stars) {
    return switch (this) {
      case CSV -> stars + ",\"" + text.replace("\"", "\"\"") + '"';
      case TSV -> stars + "\t" + text;
      case FASTTEXT -> "__label__" + stars + " " + text;
      case SNAP ->
          "product/productId: B1\nreview/score: " + stars + "\nreview/text: " + text + "\n";
      case MDSD ->
          "<review>\n<rating>\n"
              + stars
              + "\n</rating>\n<review_text>\n"
              + text
              + "\n</review_text>\n</review>";
      case LINES -> text;
      default -> json(text, stars);
    };
  }

  private static void writeWorkbook(List<Review> reviews, Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file);
        Workbook workbook = new Workbook(out, "Lexicon", "0.1")) {
      Worksheet sheet = workbook.newWorksheet("Reviews");
      sheet.value(0, 0, "rating");
      sheet.value(0, 1, "text");
      for (int i = 0; i < reviews.size(); i++) {
        sheet.value(i + 1, 0, stars(reviews.get(i)));
        sheet.value(i + 1, 1, reviews.get(i).text());
      }
    }
  }

  private static void writeFolders(List<Review> reviews, Path folder) throws IOException {
    Path positive = Files.createDirectories(folder.resolve("pos"));
    Path negative = Files.createDirectories(folder.resolve("neg"));
    for (int i = 0; i < reviews.size(); i++) {
      Review review = reviews.get(i);
      Files.writeString(
          (stars(review) > 3 ? positive : negative).resolve(i + ".txt"), review.text());
    }
  }
}
