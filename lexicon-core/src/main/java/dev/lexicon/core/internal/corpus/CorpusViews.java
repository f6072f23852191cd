package dev.lexicon.core.internal.corpus;

import static dev.lexicon.core.internal.text.Vocabulary.FIRST_WORD;
import static dev.lexicon.core.internal.text.Vocabulary.UNKNOWN;

import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.internal.language.Language;
import dev.lexicon.core.internal.language.LanguageMix;
import dev.lexicon.core.internal.reviews.RawReview;
import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.internal.tagging.PartOfSpeech;
import dev.lexicon.core.internal.tagging.Tagger;
import dev.lexicon.core.internal.text.Tokenizer;
import dev.lexicon.core.internal.text.Tokens;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.job.Progress;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.Token;
import dev.lexicon.core.text.WordList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;

/**
 * The same reviews with other tokens. A filtered word becomes {@link Vocabulary#UNKNOWN}, so that
 * its neighbours form no false phrase. Negators always stay: without them "not good" is praise.
 */
public final class CorpusViews {
  private CorpusViews() {}

  /** Filters out the language's stop words. */
  public static StoredCorpus withoutStopWords(StoredCorpus corpus) {
    if (corpus.rules().words(WordList.STOP_WORDS).isEmpty()) {
      throw new IllegalStateException(
          "There are no stop words for the language \""
              + corpus.rules().language().toLanguageTag()
              + "\"; set language(...), or rules(...) with WordList.STOP_WORDS");
    }
    boolean[] stop = listed(corpus, WordList.STOP_WORDS);
    boolean[] negator = listed(corpus, WordList.NEGATORS, WordList.TRAILING_NEGATORS);
    return derive(
        corpus,
        "filtering",
        corpus.vocabulary(),
        corpus.widths,
        index -> {
          Block block = corpus.block(index);
          int[] tokens = block.tokens().clone();
          for (int i = 0; i < tokens.length; i++) {
            tokens[i] = stop[tokens[i]] && !negator[tokens[i]] ? UNKNOWN : tokens[i];
          }
          return block.with(tokens);
        });
  }

  /** Filters out all but adjectives, adverbs, main verbs and nouns. */
  public static StoredCorpus contentWords(StoredCorpus corpus) {
    if (!corpus.rules().language().getLanguage().equals("en")) {
      throw new IllegalStateException(
          "contentWords() tags English only, and this corpus's language is \""
              + corpus.rules().language().toLanguageTag()
              + "\"; use withoutStopWords(), or set language(Locale.ENGLISH)");
    }
    Tagger tagger = Tagger.english();
    Tokenizer tokenizer = Tokenizers.of(corpus.rules());
    boolean[] negator = listed(corpus, WordList.NEGATORS);
    return derive(
        corpus,
        "tagging",
        corpus.vocabulary(),
        corpus.widths,
        index -> {
          Block block = corpus.block(index);
          List<String> texts = corpus.reviews(index).stream().map(RawReview::text).toList();
          int[] tokens = block.tokens().clone();
          Tokens buffer = new Tokens();
          for (int review = 0; review < block.size(); review++) {
            tokenizer.lookUp(texts.get(review), corpus.vocabulary(), buffer);
            boolean[] content = contentTokens(texts.get(review), corpus, tagger, buffer);
            int original = 0;
            for (int i = block.start(review); i < block.end(review); i++) {
              int id = tokens[i];
              int width = corpus.width(id);
              if (id >= FIRST_WORD && width == 1 && !negator[id] && !content[original]) {
                tokens[i] = UNKNOWN;
              }
              original += width;
            }
          }
          return block.with(tokens);
        });
  }

  /** Returns, for each token of a text as it was first read, whether it is a content word. */
  private static boolean[] contentTokens(
      String text, StoredCorpus corpus, Tagger tagger, Tokens buffer) {
    int[] ids = buffer.ids();
    List<Token> words = new ArrayList<>();
    for (int i = 0; i < buffer.size(); i++) {
      if (ids[i] >= FIRST_WORD) {
        words.add(new Token(corpus.vocabulary().word(ids[i]), buffer.start(i), buffer.end(i)));
      }
    }
    Iterator<PartOfSpeech> parts = tagger.tag(text, words).iterator();
    boolean[] content = new boolean[buffer.size()];
    for (int i = 0; i < content.length; i++) {
      content[i] = ids[i] >= FIRST_WORD && parts.next().isContent();
    }
    return content;
  }

  /** Joins the pairs of words that belong together. */
  public static StoredCorpus withPhrases(StoredCorpus corpus, int minCount, double minAssociation) {
    boolean[] excluded =
        listed(
            corpus,
            WordList.STOP_WORDS,
            WordList.NEGATORS,
            WordList.TRAILING_NEGATORS,
            WordList.CLAUSE_WORDS,
            WordList.CONTRAST_WORDS);
    Phrases phrases = new Phrases(corpus, excluded, minCount, minAssociation);
    return derive(
        corpus,
        "joining phrases",
        phrases.vocabulary,
        phrases.widths,
        index -> phrases.join(corpus.block(index)));
  }

  /** Keeps the reviews in one language, and tokenises them by its rules. */
  public static StoredCorpus inLanguage(StoredCorpus corpus, Locale language) {
    if (corpus.isView) {
      throw new IllegalStateException(
          "A view cannot be split by language; split the corpus, and then take a view of each part");
    }
    boolean own = language.getLanguage().equals(corpus.rules().language().getLanguage());
    TextRules rules = own ? corpus.rules() : TextRules.of(language);
    try (Job job =
        Job.start(CorpusViews.class, corpus.shared.jobSettings(), CorpusEncoder.maxThreads())) {
      StoredCorpus view =
          CorpusEncoder.recode(
              corpus, Language.of(language), rules, new LanguageMix(rules, true), job);
      corpus.shared.storage().retain();
      return view;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean[] listed(StoredCorpus corpus, WordList... lists) {
    boolean[] listed = new boolean[corpus.vocabulary().size()];
    for (WordList list : lists) {
      for (String word : corpus.rules().words(list)) {
        listed[corpus.vocabulary().id(word)] = true;
      }
    }
    return listed;
  }

  private static StoredCorpus derive(
      StoredCorpus corpus,
      String stage,
      Vocabulary vocabulary,
      int[] widths,
      IntFunction<Block> change) {
    StoredCorpus.Shared shared = corpus.shared;
    int count = corpus.blockCount();
    BlockStore blocks = new BlockStore(shared.storage().tokens, shared::scale);
    WordCounts counts = new WordCounts();
    try (Job job = Job.start(CorpusViews.class, shared.jobSettings())) {
      Workers workers = job.workers();
      Block[] changed = new Block[workers.threads()];
      workers.forEachInOrder(
          count,
          (worker, index) -> changed[worker] = change.apply(index),
          (worker, index) -> {
            counts.add(changed[worker], vocabulary.size());
            blocks.add(changed[worker]);
            job.onProgress(new Progress(stage, index + 1, count));
          });
    }
    shared.storage().retain();
    return new StoredCorpus(shared, vocabulary, widths, counts, blocks, /* isView= */ true);
  }
}
