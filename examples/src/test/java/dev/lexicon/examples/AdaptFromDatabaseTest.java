package dev.lexicon.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdaptFromDatabaseTest {
  private static final String URL = "jdbc:h2:mem:reviews";
  private static final String QUERY = "SELECT body, stars FROM reviews ORDER BY id";

  private static Connection database(String rows) throws SQLException {
    Connection connection =
        DriverManager.getConnection(URL, System.getenv("DB_USER"), System.getenv("DB_PASSWORD"));
    try (Statement statement = connection.createStatement()) {
      statement.execute("CREATE TABLE reviews (id INT, body VARCHAR, stars INT) AS " + rows);
    }
    return connection;
  }

  @Test
  void aNullRatingIsNoRatingAndNullTextIsNoReview() throws Exception {
    try (Connection connection =
            database("VALUES (1, 'Cold', 1), (2, 'Soup', NULL), (3, NULL, 5)");
        Corpus corpus = AdaptFromDatabase.read(connection, QUERY)) {
      assertThat(corpus.reviews()).containsExactly(Review.rated("Cold", 1), Review.of("Soup"));
      assertThat(corpus.summary().empty()).isEqualTo(1);
    }
  }

  @Test
  void learnsFromTheRows(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("lexicon.tsv");
    try (Connection connection =
        database(
            "SELECT x, 'The soup at table ' || x || CASEWHEN(MOD(x, 2) = 0, ' was zingy', ' was claggy'),"
                + " CASEWHEN(MOD(x, 2) = 0, 5, 1) FROM SYSTEM_RANGE(1, 200)")) {
      AdaptFromDatabase.main(
          new String[] {connection.getMetaData().getURL(), QUERY, file.toString()});
    }
    Lexicon lexicon = Lexicon.read(file);
    assertThat(lexicon.polarity("zingy").orElseThrow()).isPositive();
    assertThat(lexicon.polarity("claggy").orElseThrow()).isNegative();
  }
}
