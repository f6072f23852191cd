package dev.lexicon.core;

import static dev.lexicon.core.Corpora.contents;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.corpus.CorpusSummary;
import dev.lexicon.core.corpus.LeftOut;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CorpusFoldersTest {
  @TempDir Path folder;

  private void write(String name, String content) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), content);
  }

  @Test
  void labelledFoldersHoldAReviewAFile() throws IOException {
    write("Pos/1_9.txt", "Good.\r\nVery good.\n");
    write("Pos/more.csv", "text\nFine\nNice");
    write("neg/2_1.txt", "text,rating");
    write("unsup/3.txt", "Who knows");
    write("urls_pos.txt", "not a review");
    write("neg/.DS_Store", "clutter");
    assertThat(contents(Corpus.read(folder)))
        .containsExactly(
            "Good.\nVery good.=POSITIVE",
            "Fine=POSITIVE",
            "Nice=POSITIVE",
            "text,rating=NEGATIVE",
            "Who knows");
    assertThat(Corpus.read(folder).summary().leftOut()).isEqualTo(Map.of(LeftOut.FILES, 1L));
  }

  @Test
  void shardsAreReadInTheOrderOfTheirNames() throws IOException {
    write("year=2026/part-1.csv", "rating;text\n1;Third");
    write("part-0.jsonl", "{\"text\": \"First\", \"rating\": 5}");
    write("part-1.csv", "text,rating\nSecond,4");
    write("part-2", "");
    write("_SUCCESS", "");
    write("README.md", "About this data");
    assertThat(contents(Corpus.read(folder)))
        .containsExactly("First=5.0", "Second=4.0", "Third=1.0");
  }

  @Test
  void foldersTakeMappedLabels() throws IOException {
    write("pos/1.txt", "Good");
    write("complaints/1.txt", "Cold");
    assertThatThrownBy(() -> Corpus.read(folder)).hasMessageContaining("ratingLabels");
    assertThat(
            contents(Corpus.from(folder).ratingLabels(Map.of("complaints", Label.NEGATIVE)).read()))
        .containsExactly("Cold=NEGATIVE", "Good=POSITIVE");
  }

  @Test
  void shardsMaySplitOneScale() throws IOException {
    write("no/low.csv", "text,rating\nCold,1\nSlow,4");
    write("se/high.csv", "text,stars\nFine,7\nLovely,10");
    CorpusSummary summary = Corpus.read(folder).summary();
    assertThat(summary.scale()).contains("1 to 10");
    assertThat(summary.ratingFields()).containsExactly("rating", "stars");
  }

  @Test
  void shardsMaySplitASignedScale() throws IOException {
    write("a.csv", "text,rating\nCold,-2\nSlow,-1");
    write("b.csv", "text,rating\nFine,1\nLovely,2");
    assertThat(Corpus.read(folder).summary().scale()).contains("-2 to 2");
  }

  @Test
  void aTinyShardMayStopLowByChance() throws IOException {
    write("a.csv", "text,rating\n" + "Cold,1\nFine,7\nLovely,10\n".repeat(5));
    write("b.csv", "text,rating\nSo so,5");
    assertThat(Corpus.read(folder).summary().scale()).contains("1 to 10");
  }

  @Test
  void starsWithoutAFiveAreNotTheLowEndOfTensThatHaveTheirOwn() throws IOException {
    write("a.csv", "text,rating\nCold,1\nGood,4\nNice,4");
    write("b.csv", "text,rating\nPoor,2\nFine,7\nLovely,10");
    assertThat(Corpus.read(folder).summary().scaleDoubt().orElseThrow())
        .contains("a.csv runs from 1 to 4", "b.csv runs from 2 to 10");
  }

  @Test
  void aFaultNamesItsShard() throws IOException {
    write("a.jsonl", "{\"text\": \"Fine\"}");
    write("b.jsonl", "{\"words\": \"Lost\"}");
    assertThatThrownBy(() -> Corpus.read(folder)).hasMessageContainingAll("b.jsonl", "words");
  }

  @Test
  void aStrayTextFileDoesNotPassForReviews() throws IOException {
    write("a.csv", "text,rating\nGood,5");
    write("notes.txt", "Remember the milk");
    assertThatThrownBy(() -> Corpus.read(folder)).hasMessageContaining("notes.txt");
  }

  @Test
  void trainingAndTestFoldersAreNotMixed() throws IOException {
    write("train/pos/1.txt", "Good");
    write("test/pos/1.txt", "Fine");
    assertThatThrownBy(() -> Corpus.read(folder)).hasMessageContaining("folder that holds them");
  }

  @Test
  void anEmptyFolderIsAnError() {
    assertThatThrownBy(() -> Corpus.read(folder)).hasMessageContaining("no files");
  }
}
