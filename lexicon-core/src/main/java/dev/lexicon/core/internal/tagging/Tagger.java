package dev.lexicon.core.internal.tagging;

import dev.lexicon.core.text.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Gives English tokens their parts of speech. Thread-safe, and slow to make: keep it for a job. */
public final class Tagger {
  /** Text without full stops is tagged in pieces of this many words. */
  private static final int MAX_SENTENCE = 500;

  private static final String PUNCTUATION = ".!?,;:()\"-";
  private static final int SENTENCE_ENDS = 3;

  private final TagModel model;
  private final Queue<TagSearch> idle = new ConcurrentLinkedQueue<>();

  private Tagger(TagModel model) {
    this.model = model;
  }

  /**
   * Loads OpenNLP's model.
   *
   * @throws IllegalStateException naming the artifacts to add, if they are missing
   */
  public static Tagger english() {
    try {
      return new Tagger(new TagModel());
    } catch (NoClassDefFoundError | IllegalAccessError e) {
      throw missing(e);
    }
  }

  static IllegalStateException missing(@Nullable Throwable cause) {
    return new IllegalStateException(
        "Tagging needs the optional dependencies org.apache.opennlp:opennlp-tools and"
            + " org.apache.opennlp:opennlp-models-pos-en:1.3.0",
        cause);
  }

  /**
   * Returns a part of speech for each token of {@code text}, as {@code TextRules.tokenize} gives
   * them. A contraction has that of its first part: "isn't" is an auxiliary.
   */
  public List<PartOfSpeech> tag(String text, List<Token> tokens) {
    TagSearch polled = idle.poll();
    TagSearch search = polled == null ? new TagSearch(model) : polled;
    List<PartOfSpeech> parts = new ArrayList<>(tokens.size());
    List<String> sentence = new ArrayList<>();
    int[] places = new int[Math.min(tokens.size(), MAX_SENTENCE)];
    int count = 0;
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      places[count++] = sentence.size();
      sentence.add(spelling(text, token));
      boolean last = i == tokens.size() - 1;
      int mark = markBetween(text, token.end(), last ? text.length() : tokens.get(i + 1).start());
      if (mark >= 0) {
        sentence.add(PUNCTUATION.substring(mark, mark + 1));
      }
      if (last || count == MAX_SENTENCE || (mark >= 0 && mark < SENTENCE_ENDS)) {
        String[] tags = search.tag(sentence);
        Arrays.stream(places, 0, count).forEach(place -> parts.add(PartOfSpeech.of(tags[place])));
        sentence.clear();
        count = 0;
      }
    }
    idle.add(search);
    return parts;
  }

  /** The model tells names by their capital. */
  private static String spelling(String text, Token token) {
    String word = token.text();
    return Character.isUpperCase(text.charAt(token.start()))
        ? Character.toUpperCase(word.charAt(0)) + word.substring(1)
        : word;
  }

  /** Returns the strongest punctuation mark in a gap, as its index among the marks, or -1. */
  private static int markBetween(String text, int from, int to) {
    int strongest = -1;
    for (int i = from; i < to; i++) {
      char c = text.charAt(i);
      int mark = c == ' ' ? -1 : PUNCTUATION.indexOf(c == '\n' ? '.' : c);
      strongest = mark >= 0 && (strongest < 0 || mark < strongest) ? mark : strongest;
    }
    return strongest;
  }
}
