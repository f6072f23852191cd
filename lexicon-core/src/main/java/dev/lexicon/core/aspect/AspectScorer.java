package dev.lexicon.core.aspect;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Sentiment;
import dev.lexicon.core.internal.Pool;
import dev.lexicon.core.internal.aspect.MentionReader;
import dev.lexicon.core.internal.aspect.Targets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * Tells what a text says of each thing that it mentions, in time linear in its length. Immutable
 * and thread-safe: make one and share it.
 *
 * <pre>{@code
 * AspectScorer scorer = AspectScorer.of(lexicon, aspects);
 * for (Mention mention : scorer.mentions("The room was clean and the staff were rude")) { ... }
 * }</pre>
 */
public final class AspectScorer {
  private static final Comparator<Mention> BY_START = Comparator.comparingInt(Mention::start);

  private final Lexicon lexicon;
  private final Aspects aspects;
  private final Targets targets;
  private final Pool<MentionReader> readers = new Pool<>();

  private AspectScorer(Lexicon lexicon, Aspects aspects) {
    this.lexicon = lexicon;
    this.aspects = aspects;
    targets = new Targets(lexicon, aspects.table());
  }

  /**
   * Returns a scorer that gives a lexicon's opinions to the terms of some aspects.
   *
   * @throws IllegalArgumentException if the two are in different languages
   */
  public static AspectScorer of(Lexicon lexicon, Aspects aspects) {
    return new AspectScorer(lexicon, aspects);
  }

  /** Returns the lexicon that this scores with. */
  public Lexicon lexicon() {
    return lexicon;
  }

  /** Returns the aspects that this looks for. */
  public Aspects aspects() {
    return aspects;
  }

  /**
   * Returns every mention, in the order of the text. An opinion that implies an aspect, such as
   * "overpriced", is a mention itself, unless it already counts for a term of that aspect.
   */
  public List<Mention> mentions(String text) {
    List<Mention> mentions = new ArrayList<>();
    MentionReader reader = reader();
    reader.mentions(
        text,
        (aspect, term, start, end, sentiment, opinions) ->
            mentions.add(new Mention(aspect, term, start, end, sentiment, opinions)));
    readers.giveBack(reader, text);
    mentions.sort(BY_START);
    return Collections.unmodifiableList(mentions);
  }

  /**
   * Returns what a text says of the words from char {@code start} up to {@code end}, which need be
   * no term. The label is {@code NO_EVIDENCE} only if the span holds no word.
   *
   * @throws IndexOutOfBoundsException if the span does not lie in the text
   */
  public Sentiment scoreTarget(String text, int start, int end) {
    Objects.checkFromToIndex(start, end, text.length());
    MentionReader reader = reader();
    Sentiment sentiment = reader.target(text, start, end);
    readers.giveBack(reader, text);
    return sentiment;
  }

  private MentionReader reader() {
    MentionReader idle = readers.take();
    return idle != null ? idle : new MentionReader(targets);
  }
}
