package dev.lexicon.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.rows.FileScorer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FieldGuessTest {
  @TempDir Path folder;

  private CorpusBuilder table(String content) throws IOException {
    return Corpus.from(Files.writeString(folder.resolve("a.csv"), content));
  }

  private static List<String> ratingFields(CorpusBuilder input) throws IOException {
    try (Corpus corpus = input.read()) {
      return corpus.summary().ratingFields();
    }
  }

  @Test
  void theAddedScoreAndLabelAreRatingsOnlyIfNamed() throws IOException {
    for (String name : List.of("b.csv", "b.jsonl")) {
      Path scored = folder.resolve(name);
      FileScorer scorer = FileScorer.builder().build();
      scorer.score(table("id,text\n1,great food\n2,awful food\n3,\n"), scored);
      assertThat(ratingFields(Corpus.from(scored))).isEmpty();
      assertThat(ratingFields(Corpus.from(scored).ratingField("label"))).containsExactly("label");
      scorer.score(table("liked,text\nno,great food\nyes,awful food\n"), scored);
      assertThat(ratingFields(Corpus.from(scored))).containsExactly("liked");
    }
  }

  @Test
  void otherPeoplesLabelsAreRatings() throws IOException {
    for (String rows :
        List.of("a b,0.9987,POSITIVE\nc d,0.9871,NEGATIVE", "a b,1,POSITIVE\nc d,-1,NEGATIVE")) {
      assertThat(ratingFields(table("text,score,label\n" + rows))).containsExactly("label");
    }
  }

  @Test
  void theUsualNamesOfEachBuiltInLanguageNeedNoOption() throws IOException {
    for (String header :
        "Bewertung;Kommentar Puntuación;Reseña Note;Avis Voto;Recensione Nota;Comentário Sterren;Tekst 评分;评论"
            .split(" ", -1)) {
      assertThat(ratingFields(table(header + "\n5;great food\n1;awful food\n")))
          .containsExactly(header.substring(0, header.indexOf(';')));
    }
    assertThat(ratingFields(table("note,text\ncall back,great food\n"))).isEmpty();
    for (String header : List.of("Note (optional),text,score", "Stelle,text,Bewertung")) {
      assertThat(ratingFields(table(header + "\nfront desk,great food,5\nkitchen,awful food,1\n")))
          .containsExactly(header.substring(header.lastIndexOf(',') + 1));
    }
  }
}
