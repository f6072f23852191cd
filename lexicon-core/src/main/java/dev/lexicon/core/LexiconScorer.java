package dev.lexicon.core;

import dev.lexicon.core.internal.Pool;
import dev.lexicon.core.internal.language.Evidence;
import dev.lexicon.core.internal.language.Language;
import dev.lexicon.core.internal.language.LanguageCheck;
import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.internal.term.NameMask;
import dev.lexicon.core.internal.term.Opinions;
import dev.lexicon.core.internal.term.TermFinder;
import dev.lexicon.core.internal.term.Weights;
import dev.lexicon.core.internal.text.Pieces;
import dev.lexicon.core.internal.text.Sentences;
import dev.lexicon.core.internal.text.Tokenizer;
import dev.lexicon.core.internal.text.Tokens;
import dev.lexicon.core.internal.text.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Scores text with one lexicon. Immutable and thread-safe. */
final class LexiconScorer {
  private static final Sentiment NO_EVIDENCE = new Sentiment(0, Label.NO_EVIDENCE, 0);

  /** So much of a text's start settles a close call between two languages. */
  private static final int OPENING = 500;

  final Lexicon lexicon;

  private final Tokenizer tokenizer;
  private final Vocabulary vocabulary;
  private final Weights weights;
  private final NameMask names;
  private final LanguageCheck check;
  private final Pool<Buffers> forScores = new Pool<>();
  private final Pool<Buffers> forExplanations = new Pool<>();

  LexiconScorer(Lexicon lexicon) {
    this.lexicon = lexicon;
    tokenizer = Tokenizers.of(lexicon.rules());
    vocabulary = lexicon.compiled().vocabulary();
    weights = lexicon.compiled().weights();
    names = new NameMask(weights, lexicon.rules(), vocabulary);
    check = new LanguageCheck(lexicon.rules(), lexicon.entries(), vocabulary);
  }

  Language language() {
    return check.language();
  }

  /** Returns whether a text may be in the lexicon's language. */
  boolean reads(String text) {
    Buffers buffers = take(forScores);
    boolean reads = read(firstPiece(text), buffers.tokens, null);
    forScores.giveBack(buffers, text);
    return reads;
  }

  /**
   * Returns how many words at a text's start lie in opinions; or in any term, for a language that
   * is not built in, whose lexicon may be all cues.
   */
  int wordsFound(String text) {
    Buffers buffers = take(forScores);
    read(text.substring(0, Math.min(text.length(), OPENING)), buffers.tokens);
    buffers.finder.find(buffers.tokens.ids(), 0, buffers.tokens.size());
    Opinions opinions = buffers.finder.opinions();
    int words = 0;
    for (int match = 0; match < opinions.size(); match++) {
      words += opinions.lastToken(match) + 1 - opinions.firstToken(match);
    }
    if (language() == Language.OTHER) {
      words = (int) Math.ceil(buffers.finder.coverage() * buffers.tokens.size());
    }
    forScores.giveBack(buffers, text);
    return words;
  }

  /** Scores a text, whose evidence spares a second look at it if that is at hand. */
  Sentiment score(String text, @Nullable Evidence evidence) {
    Buffers buffers = take(forScores);
    Tokens tokens = buffers.tokens;
    String first = firstPiece(text);
    Sentiment sentiment = NO_EVIDENCE;
    if (read(first, tokens, evidence)) {
      buffers.finder.find(tokens.ids(), 0, tokens.size());
      for (int done = first.length(); done < text.length(); ) {
        String piece = Pieces.at(text, done);
        read(piece, tokens);
        buffers.finder.findMore(tokens.ids(), 0, tokens.size());
        done += piece.length();
      }
      sentiment = sentiment(buffers.finder, weights.total(buffers.finder));
    }
    forScores.giveBack(buffers, text);
    return sentiment;
  }

  /** Scores each sentence, and leaves those that are surely in another language to a function. */
  List<Sentence> scoreSentences(String text, Function<String, Sentiment> foreign) {
    Buffers buffers = take(forExplanations);
    Tokens tokens = buffers.tokens;
    read(text, tokens);
    List<Sentence> sentences = new ArrayList<>();
    int end = 0;
    for (int from = 0; from < tokens.size(); ) {
      int to = Sentences.end(text, tokens, from);
      int start = Sentences.startOffset(text, tokens, from, end);
      end = Sentences.endOffset(text, tokens, to - 1);
      String doubted = check.doubts(tokens, from, to) ? text.substring(start, end) : "";
      boolean own = doubted.isEmpty() || !check.refuses(Evidence.of(doubted));
      sentences.add(
          new Sentence(start, end, own ? score(buffers, from, to) : foreign.apply(doubted)));
      from = to;
    }
    forExplanations.giveBack(buffers, text);
    return List.copyOf(sentences);
  }

  Explanation explain(String text) {
    Buffers buffers = take(forExplanations);
    Tokens tokens = buffers.tokens;
    TermFinder found = buffers.finder;
    Explanation explanation = new Explanation(NO_EVIDENCE, List.of());
    if (read(text, tokens, null)) {
      found.find(tokens.ids(), 0, tokens.size());
      Weights.Total total = weights.total(found);
      explanation =
          new Explanation(sentiment(found, total), Matches.of(lexicon, found, total, tokens));
    }
    forExplanations.giveBack(buffers, text);
    return explanation;
  }

  private static String firstPiece(String text) {
    return text.length() > Pieces.LONGEST_WHOLE ? Pieces.at(text, 0) : text;
  }

  /** Reads a text unless it is foreign, and returns whether it did. */
  private boolean read(String text, Tokens tokens, @Nullable Evidence evidence) {
    tokenizer.lookUp(text, vocabulary, tokens);
    if (check.refuses(text, tokens, evidence)) {
      return false;
    }
    names.apply(tokens);
    return true;
  }

  private void read(String text, Tokens tokens) {
    tokenizer.lookUp(text, vocabulary, tokens);
    names.apply(tokens);
  }

  private Sentiment score(Buffers buffers, int from, int to) {
    buffers.finder.find(buffers.tokens.ids(), from, to);
    return sentiment(buffers.finder, weights.total(buffers.finder));
  }

  private Sentiment sentiment(TermFinder found, Weights.Total total) {
    if (found.opinions().size() + found.cueCount() == 0) {
      return NO_EVIDENCE;
    }
    double value = total.value();
    Label polar = value > 0 ? Label.POSITIVE : Label.NEGATIVE;
    boolean neutral = Math.abs(value) <= lexicon.formula().neutralBand();
    return new Sentiment(value, neutral ? Label.NEUTRAL : polar, found.coverage());
  }

  private Buffers take(Pool<Buffers> pool) {
    Buffers idle = pool.take();
    return idle != null
        ? idle
        : new Buffers(
            pool == forScores ? Tokens.withoutOffsets() : new Tokens(), weights.newFinder());
  }

  private record Buffers(Tokens tokens, TermFinder finder) {}
}
