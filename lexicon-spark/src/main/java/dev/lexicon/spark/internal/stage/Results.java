package dev.lexicon.spark.internal.stage;

import static org.apache.spark.sql.types.DataTypes.BooleanType;
import static org.apache.spark.sql.types.DataTypes.DoubleType;
import static org.apache.spark.sql.types.DataTypes.IntegerType;
import static org.apache.spark.sql.types.DataTypes.StringType;
import static org.apache.spark.sql.types.DataTypes.createArrayType;

import dev.lexicon.core.Match;
import dev.lexicon.core.Sentiment;
import dev.lexicon.core.aspect.Mention;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;

/** What was found in one text, as Spark's values. */
public final class Results {
  /** The type of {@link #sentiment}. */
  public static final DataType SENTIMENT =
      new StructType()
          .add("value", DoubleType, false)
          .add("label", StringType, false)
          .add("coverage", DoubleType, false);

  /** The type of {@link #reasons}. */
  public static final DataType REASONS =
      createArrayType(
          new StructType()
              .add("term", StringType, false)
              .add("start", IntegerType, false)
              .add("end", IntegerType, false)
              .add("contribution", DoubleType, false)
              .add("negated", BooleanType, false),
          false);

  /** The type of {@link #mentions}. */
  public static final DataType MENTIONS =
      createArrayType(
          new StructType()
              .add("aspect", StringType, false)
              .add("term", StringType, false)
              .add("start", IntegerType, false)
              .add("end", IntegerType, false)
              .add("value", DoubleType, false)
              .add("label", StringType, false)
              .add("reasons", REASONS, false),
          false);

  // Java counts an emoji as two chars, where Spark and Python count one.
  private final int[] secondChars;

  /** Prepares to give offsets into this text. */
  public Results(String text) {
    secondChars =
        text.codePointCount(0, text.length()) == text.length()
            ? new int[0]
            : IntStream.range(1, text.length())
                .filter(i -> Character.isSurrogatePair(text.charAt(i - 1), text.charAt(i)))
                .toArray();
  }

  /** Returns a score as a struct. */
  public static Row sentiment(Sentiment sentiment) {
    return RowFactory.create(sentiment.value(), sentiment.label().name(), sentiment.coverage());
  }

  /** Returns the text's opinions as an array. */
  public Row[] reasons(List<Match> opinions) {
    return opinions.stream().map(this::reason).toArray(Row[]::new);
  }

  /** Returns the text's mentions as an array. */
  public Row[] mentions(List<Mention> mentions) {
    return mentions.stream().map(this::mention).toArray(Row[]::new);
  }

  private Row reason(Match match) {
    return RowFactory.create(
        match.term(),
        offset(match.start()),
        offset(match.end()),
        match.contribution(),
        match.negated());
  }

  private Row mention(Mention mention) {
    return RowFactory.create(
        mention.aspect(),
        mention.term(),
        offset(mention.start()),
        offset(mention.end()),
        mention.sentiment().value(),
        mention.sentiment().label().name(),
        reasons(mention.opinions()));
  }

  private int offset(int chars) {
    int found = Arrays.binarySearch(secondChars, chars);
    return chars - (found < 0 ? -found - 1 : found);
  }
}
