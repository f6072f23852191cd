package dev.lexicon.cli;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.embeddings.GloVe;
import dev.lexicon.embeddings.Neighbour;
import dev.lexicon.embeddings.SkipGram;
import dev.lexicon.embeddings.VectorBuilder;
import dev.lexicon.embeddings.WordVectors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "vectors",
    header = "Train word vectors on your reviews, and find words that are used alike.",
    description =
        "The file is in word2vec's format, which gensim reads: binary if its name ends in .bin, or else text.",
    footer = {
      "  lexicon vectors reviews.csv --out vectors.bin",
      "  lexicon vectors vectors.bin --nearest slow,battery"
    })
final class VectorsCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "Reviews to train on; or, with --nearest, a .bin or .vec file of vectors.")
  @Nullable Path file;

  @Option(
      names = {"-o", "--out"},
      order = 1,
      paramLabel = "FILE",
      description = "Default: NAME.vectors.bin, for NAME.csv.")
  @Nullable Path out;

  @Option(
      names = "--nearest",
      order = 2,
      paramLabel = "WORD",
      split = ",",
      description = "Show the words nearest to these.")
  List<String> nearest = new ArrayList<>();

  @Option(
      names = "--limit",
      order = 3,
      paramLabel = "N",
      description = "How many for each. Default: 10.")
  int limit = 10;

  @ArgGroup(validate = false, order = 100, heading = "%nTraining:%n")
  Training training = new Training();

  @ArgGroup(validate = false, order = 101, heading = ReadingOptions.HEADING)
  ReadingOptions reading = new ReadingOptions();

  static final class Training {
    @Option(names = "--glove", description = "Use GloVe. Default: skip-gram.")
    boolean glove;

    @Option(names = "--dimensions", paramLabel = "N", description = "The numbers in each vector.")
    @Nullable Integer dimensions;

    @Option(
        names = "--window",
        paramLabel = "N",
        description = "How many words on each side count as context.")
    @Nullable Integer window;

    @Option(names = "--epochs", paramLabel = "N", description = "The passes over the reviews.")
    @Nullable Integer epochs;

    @Option(names = "--min-count", paramLabel = "N", description = "How often a word must occur.")
    @Nullable Integer minCount;

    @Option(
        names = "--min-reviews",
        paramLabel = "N",
        description = "In how many reviews it must occur.")
    @Nullable Integer minReviews;

    @Option(
        names = "--learning-rate",
        paramLabel = "X",
        description = "The size of the first steps.")
    @Nullable Double learningRate;

    @Option(
        names = "--sample",
        paramLabel = "X",
        description = "For skip-gram: the frequency above which words are thinned; 0 for none.")
    @Nullable Double sample;

    @Option(names = "--with-phrases", description = "Join frequent pairs, such as top_notch.")
    boolean withPhrases;

    @Option(
        names = "--content-words",
        description = "Keep only adjectives, adverbs, verbs and nouns. For English.")
    boolean contentWords;
  }

  @Override
  void run() throws IOException {
    set(limit, rows -> Checks.atLeast("limit", (int) rows, 1));
    Result result = new Result();
    boolean saved = file != null && file.toString().matches("(?i).*\\.(bin|vec)(\\.gz)?");
    if (saved && (nearest.isEmpty() || out != null)) {
      throw misuse(
          file + " holds vectors already; to look words up in it, give --nearest and no --out");
    }
    WordVectors vectors = file != null && saved ? WordVectors.read(file) : train(result);
    Map<String, List<Result>> found = new LinkedHashMap<>();
    for (String word : nearest) {
      List<Neighbour> neighbours;
      try {
        neighbours = vectors.nearest(word, limit);
      } catch (IllegalArgumentException unknown) {
        if (saved && nearest.stream().noneMatch(vectors::contains)) {
          throw unknown;
        }
        terminal.warn(String.valueOf(unknown.getMessage()));
        found.put(word, List.of());
        continue;
      }
      found.put(
          word,
          neighbours.stream()
              .map(
                  near ->
                      new Result().put("word", near.word()).put("similarity", near.similarity()))
              .toList());
      result.say(
          "Nearest to \""
              + word
              + "\":\n"
              + Words.table(
                  "<>",
                  neighbours.stream()
                      .map(near -> List.of(near.word(), Words.signed(near.similarity())))
                      .toList()));
    }
    print(
        result
            .put("words", vectors.size())
            .put("dimensions", vectors.dimensions())
            .put("nearest", found));
  }

  private WordVectors train(Result result) throws IOException {
    Input input = new Input(file, reading, this);
    Path target = out != null ? out : input.resultName(".vectors.bin");
    requireWritable(files(List.of(), file, reading.rules), target);
    spareLexicons(target);
    SkipGram.Builder skipGram = configured(SkipGram.builder());
    set(training.sample, skipGram::sample);
    try (Corpus reviews = input.read();
        Corpus words = training.contentWords ? reviews.contentWords() : reviews;
        Corpus text = training.withPhrases ? words.withPhrases() : words) {
      WordVectors vectors =
          training.glove
              ? configured(GloVe.builder()).build().train(text)
              : skipGram.build().train(text);
      vectors.write(target);
      result
          .put("file", target)
          .say(
              "Saved "
                  + target
                  + ": "
                  + Words.counted(vectors.size(), "word")
                  + " in "
                  + Words.counted(vectors.dimensions(), "dimension")
                  + ".");
      return vectors;
    }
  }

  private <B extends VectorBuilder<B>> B configured(B builder) {
    set(training.dimensions, builder::dimensions);
    set(training.window, builder::window);
    set(training.epochs, builder::epochs);
    set(training.minCount, builder::minCount);
    set(training.minReviews, builder::minReviews);
    set(training.learningRate, builder::learningRate);
    return job(builder);
  }
}
