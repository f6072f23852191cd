package dev.lexicon.benchmarks.english;

import dev.lexicon.adapt.internal.ratings.Purpose;
import dev.lexicon.adapt.internal.ratings.ReviewBlock;
import dev.lexicon.adapt.internal.ratings.Settings;
import dev.lexicon.adapt.internal.ratings.Trainer;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.fit.LocalBlocks;
import dev.lexicon.core.internal.lists.ListedOpinions;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.job.ProgressListener;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Rebuilds the built-in English lexicon from the model-labelled lists and the public texts. */
public final class BuildEnglish {
  private static final Path RESOURCE =
      Path.of("lexicon-core/src/main/resources/dev/lexicon/core/english.tsv");
  private static final TextRules RULES = TextRules.english();

  /** More would slow the first score in a new JVM. */
  private static final int ENTRIES = 28_000;

  /** Rarer cues are the habits of single writers. */
  private static final int MIN_REVIEWS = 8;

  /**
   * The share of their subjectivity that cues keep outside the texts that it was fitted to. With
   * all of it, "I called customer service" is as heated as it is among tweets.
   */
  private static final double SUBJECTIVITY_KEPT = 0.3;

  private static final String CREDITS =
      "Opinions are model-labelled. Their strengths, and the cues, are fitted to reviews from"
          + " Amazon (McAuley, He et al.; Ke, Liu, Wang and Shu; Wang, Wang, Zhai and Han), Yelp and"
          + " IMDB (Maas et al.), and to TweetEval (Rosenthal et al.; Barbieri et al.), tweets"
          + " (Figure Eight), GoEmotions (Demszky et al.), Stack Overflow (Calefato et al.) and"
          + " DynaSent (Potts et al.).";

  private final Lexicon labelled;

  private BuildEnglish() {
    Lexicon.Builder lists = Lexicon.builder();
    ListedOpinions.withEmoji(BuildEnglish.class.getResourceAsStream("opinions.txt"))
        .forEach(lists::put);
    labelled = lists.build();
  }

  /** Overwrites the resource in the source tree. */
  public static void main(String[] args) throws IOException {
    Lexicon lexicon = from(Domains.read());
    lexicon.overwrite(RESOURCE);
    System.out.println(lexicon + " written to " + RESOURCE);
  }

  /** Returns the general lexicon that some domains give. */
  public static Lexicon from(Map<String, List<Review>> domains) throws IOException {
    BuildEnglish builder = new BuildEnglish();
    // Every review holds an opinion, so only the three-class sets can tell what neutral looks like.
    Lexicon bySentences =
        builder.fit(
            builder.labelled,
            domains.entrySet().stream()
                .filter(domain -> domain.getKey().startsWith(Domains.SENTENCES))
                .flatMap(domain -> domain.getValue().stream()));
    // With no damping of its own, the result gets the default one, which suits reviews too.
    Lexicon.Builder prior =
        builder.labelled.toBuilder().formula(bySentences.formula().withDamping(0, 0));
    for (Entry cue : bySentences.cues()) {
      Optional<Entry> listed = builder.labelled.entry(cue.term());
      double subjectivity =
          listed.map(Entry::subjectivity).orElse(0.0) + SUBJECTIVITY_KEPT * cue.subjectivity();
      Entry kept = Entry.cue(cue.term(), cue.polarity(), Math.min(1, subjectivity));
      prior.put(
          listed.isPresent()
              ? kept
              : kept.withSupport(cue.positiveReviews(), cue.negativeReviews()));
    }
    Stream<Review> polar =
        domains.values().stream()
            .flatMap(List::stream)
            .filter(review -> review.label().orElseThrow() != Label.NEUTRAL);
    return builder.fit(prior.build(), polar).toBuilder().provenance("credits", CREDITS).build();
  }

  private Lexicon fit(Lexicon prior, Stream<Review> texts) throws IOException {
    Settings settings =
        new Settings(
            prior,
            Corrections.none(),
            ENTRIES,
            ENTRIES,
            MIN_REVIEWS,
            1,
            ProgressListener.NONE,
            this::isGeneral,
            null);
    try (Corpus corpus = Corpus.from(texts).language(Locale.ENGLISH).read();
        Workers workers = new Workers(Workers.defaultThreads())) {
      EncodedCorpus encoded = Internals.encoded(corpus);
      return Trainer.fit(
          LocalBlocks.of(encoded, ReviewBlock::of, workers),
          encoded.vocabulary(),
          RULES,
          settings,
          Purpose.GENERAL);
    }
  }

  /** A cue holds no number. */
  private boolean isGeneral(String term) {
    return labelled.entry(term).filter(Entry::isOpinion).isPresent()
        || Arrays.stream(Terms.words(term))
            .allMatch(
                word ->
                    RULES.words(WordList.STOP_WORDS).contains(word)
                        || RULES.words(WordList.NEGATORS).contains(word)
                        || Character.isLetter(word.charAt(0)));
  }
}
