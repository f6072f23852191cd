package dev.lexicon.cli;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.adapt.FitBuilder;
import dev.lexicon.adapt.Induction;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Learner;
import dev.lexicon.core.Lexicon;
import dev.lexicon.embeddings.WordVectors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The settings of the two learners. */
final class LearningOptions {
  @Option(
      names = "--prior",
      paramLabel = "LEXICON",
      description =
          "A lexicon or word list to start from, or \"empty\". Default: the file at --out, or else the built-in lexicon.")
  @Nullable Path prior;

  @Option(
      names = "--corrections",
      paramLabel = "FILE",
      description = "A table of terms, each with a polarity from -1 to 1, or \"remove\".")
  @Nullable Path corrections;

  @Option(names = "--max-entries", paramLabel = "N", description = "The most rows. Default: 20000.")
  @Nullable Integer maxEntries;

  @Option(
      names = "--max-cues",
      paramLabel = "N",
      description = "The most cues; 0 leaves only opinions.")
  @Nullable Integer maxCues;

  @Option(
      names = "--min-reviews",
      paramLabel = "N",
      description = "The reviews that a new term needs. Default: 3.")
  @Nullable Integer minReviews;

  @Option(
      names = "--positive",
      paramLabel = "WORD",
      split = ",",
      description = "Without ratings: common words of praise.")
  @Nullable List<String> positive;

  @Option(
      names = "--negative",
      paramLabel = "WORD",
      split = ",",
      description = "Without ratings: common words of complaint.")
  @Nullable List<String> negative;

  @Option(
      names = "--vectors",
      paramLabel = "FILE",
      description = "Without ratings: word vectors to use. Default: trained on the text.")
  @Nullable Path vectors;

  String method(Corpus reviews) {
    return Input.isRated(reviews.summary())
        ? "from the ratings"
        : "from the text alone, without ratings";
  }

  Learner learner(Corpus reviews, @Nullable Lexicon start, Corrections edits, Subcommand command)
      throws IOException {
    if (Input.isRated(reviews.summary())) {
      if (positive != null || negative != null || vectors != null) {
        throw command.misuse(
            "--positive, --negative and --vectors are for learning without ratings; add --ignore-ratings");
      }
      return configured(Adaptation.builder(), start, edits, command).build();
    }
    Induction.Builder induction = configured(Induction.builder(), start, edits, command);
    command.set(positive, induction::positive);
    command.set(negative, induction::negative);
    if (vectors != null) {
      induction.vectors(WordVectors.read(vectors));
    }
    return induction.build();
  }

  private <B extends FitBuilder<B>> B configured(
      B builder, @Nullable Lexicon start, Corrections edits, Subcommand command) {
    command.set(start, builder::prior);
    command.set(maxEntries, builder::maxEntries);
    command.set(maxCues, builder::maxCues);
    command.set(minReviews, builder::minReviews);
    return command.job(builder).corrections(edits);
  }
}
