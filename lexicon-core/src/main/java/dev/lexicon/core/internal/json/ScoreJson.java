package dev.lexicon.core.internal.json;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.lexicon.core.Match;
import dev.lexicon.core.aspect.Mention;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;

/** The parts of a text's score, as JSON. */
public final class ScoreJson {
  private ScoreJson() {}

  /** Returns an array of the opinions in a text. */
  public static String reasons(String text, List<Match> reasons) {
    return array(reasons, match -> json(text, match));
  }

  /** Returns an array of the aspects that a text mentions. */
  public static String mentions(String text, List<Mention> mentions) {
    return array(mentions, mention -> json(text, mention));
  }

  private static String json(String text, Match match) {
    return "{\"term\":"
        + string(match.term())
        + span(text, match.start(), match.end())
        + ",\"negated\":"
        + match.negated()
        + ",\"contribution\":"
        + number(match.contribution(), 4)
        + "}";
  }

  private static String json(String text, Mention mention) {
    return "{\"aspect\":"
        + string(mention.aspect())
        + span(text, mention.start(), mention.end())
        + ",\"score\":"
        + number(mention.sentiment().value(), 4)
        + ",\"label\":\""
        + mention.sentiment().label()
        + "\"}";
  }

  /** Words serve every reader, where offsets would depend on how its language counts emoji. */
  private static String span(String text, int start, int end) {
    return ",\"words\":" + string(text.substring(start, end));
  }

  private static <T> String array(List<T> items, Function<T, String> json) {
    return items.stream().map(json).collect(joining(",", "[", "]"));
  }

  /** Returns a string in quotes. */
  public static String string(String value) {
    StringBuilder json = new StringBuilder("\"");
    JsonStringEncoder.getInstance().quoteAsString(value, json);
    return json.append('"').toString();
  }

  /** Returns a finite number with that many decimals. */
  public static String number(double value, int decimals) {
    return BigDecimal.valueOf(Math.round(value * Math.pow(10, decimals)), decimals).toPlainString();
  }
}
