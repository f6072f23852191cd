package dev.lexicon.cli;

import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.language.LanguageShares;
import dev.lexicon.core.text.TextRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the lexicons that options name. */
final class LexiconFlag {
  private LexiconFlag() {}

  /** Takes a file or "empty". The rules are for a plain word list, which states none. */
  static Lexicon read(Path file, @Nullable TextRules rules) throws IOException {
    if (file.toString().equals("empty") && !Files.exists(file)) {
      return Lexicon.empty();
    }
    return rules == null ? Lexicon.read(file) : Lexicon.read(file, rules);
  }

  static List<Lexicon> read(List<Path> files, @Nullable TextRules rules) throws IOException {
    List<Lexicon> lexicons = new ArrayList<>();
    for (Path file : files) {
      lexicons.add(read(file, rules));
    }
    return lexicons;
  }

  /** Returns the lexicon in the reviews' language. */
  static Lexicon forReviews(List<Path> files, Corpus reviews) throws IOException {
    List<Lexicon> lexicons = read(files, reviews.rules());
    return lexicons.stream()
        .filter(lexicon -> lexicon.rules().language().equals(reviews.rules().language()))
        .findFirst()
        .orElseThrow(
            () ->
                mismatch(
                    files.get(0),
                    lexicons.get(0),
                    reviews,
                    "give a --lexicon in their language, or set --language"));
  }

  static IllegalStateException mismatch(Path file, Lexicon lexicon, Corpus reviews, String advice) {
    return new IllegalStateException(
        file
            + " is in "
            + language(lexicon)
            + ", but the reviews are in "
            + LanguageShares.name(reviews.rules().language())
            + "; "
            + advice);
  }

  static Lexicon builtIn(TextRules rules) {
    return Learning.prior(null, rules);
  }

  static String language(Lexicon lexicon) {
    return LanguageShares.name(lexicon.rules().language());
  }

  static String builtInName(Lexicon builtIn) {
    return builtIn.size() == 0
        ? "an empty lexicon"
        : "the built-in " + language(builtIn) + " lexicon";
  }

  /** Learns a lexicon with the default options, for a command that was given none. */
  static Lexicon learn(Corpus reviews, Subcommand command) throws IOException {
    LearningOptions defaults = new LearningOptions();
    command.terminal.note(
        "No --lexicon was given, so one is learned " + defaults.method(reviews) + ".");
    return defaults.learner(reviews, null, Corrections.none(), command).learn(reviews);
  }

  /** Returns shop.de.tsv for shop.tsv, if the reviews are one language's part of the input. */
  static Path inLanguage(Path file, Corpus part, Corpus whole) {
    return part.equals(whole) ? file : inLanguage(file, part);
  }

  static Path inLanguage(Path file, Corpus reviews) {
    String code = reviews.rules().language().toLanguageTag();
    return file.resolveSibling(
        String.valueOf(file.getFileName()).replaceFirst("(\\.\\w+)?$", "." + code + "$1"));
  }
}
