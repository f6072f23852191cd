package dev.lexicon.examples;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Learns a lexicon from a query's rows, which pass through once and need not fit in memory. */
public final class AdaptFromDatabase {
  private AdaptFromDatabase() {}

  /**
   * Takes a JDBC URL, a query that selects a text and a rating from 1 to 5, and the file to write.
   * The database's driver must be on the class path. A login is taken from the environment's
   * DB_USER and DB_PASSWORD.
   */
  public static void main(String[] args) throws IOException, SQLException {
    if (args.length != 3) {
      throw new IllegalArgumentException(
          "usage: AdaptFromDatabase JDBC_URL \"SELECT text, stars FROM reviews ORDER BY id\" LEXICON.tsv");
    }
    try (Connection connection =
            DriverManager.getConnection(
                args[0], System.getenv("DB_USER"), System.getenv("DB_PASSWORD"));
        Corpus reviews = read(connection, args[1])) {
      System.out.println(reviews.summary());
      Lexicon lexicon = Adaptation.builder().build().adapt(reviews);
      lexicon.write(Path.of(args[2]));
      System.out.println(
          "Saved "
              + lexicon.opinions().size()
              + " opinions and "
              + lexicon.cues().size()
              + " cues to "
              + args[2]);
    }
  }

  static Corpus read(Connection connection, String query) throws IOException, SQLException {
    // PostgreSQL streams rows only inside a transaction and with a fetch size.
    connection.setAutoCommit(false);
    try (PreparedStatement statement = connection.prepareStatement(query)) {
      statement.setFetchSize(1_000);
      try (ResultSet rows = statement.executeQuery()) {
        Stream<Review> reviews = Stream.generate(() -> next(rows)).takeWhile(Objects::nonNull);
        return Corpus.from(reviews).ratingScale(1, 5).read();
      }
    } finally {
      connection.rollback();
    }
  }

  private static @Nullable Review next(ResultSet rows) {
    try {
      if (!rows.next()) {
        return null;
      }
      String text = Objects.requireNonNullElse(rows.getString(1), "");
      double rating = rows.getDouble(2);
      // getDouble gives 0 for NULL, which would pass for a rating.
      return rows.wasNull() ? Review.of(text) : Review.rated(text, rating);
    } catch (SQLException e) {
      throw new IllegalStateException("Reading a row failed", e);
    }
  }
}
