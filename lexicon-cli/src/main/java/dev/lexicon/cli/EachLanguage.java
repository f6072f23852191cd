package dev.lexicon.cli;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.internal.language.LanguageShares;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;

/** Does a job on the reviews or, if they are in several languages, on those of each. */
final class EachLanguage {
  interface Job {
    Result on(Corpus reviews) throws IOException;
  }

  private EachLanguage() {}

  /** Several results stand in a list, under "languages". */
  static Result of(Corpus reviews, Subcommand command, Job job) throws IOException {
    List<Locale> languages = reviews.languagesToSplit();
    if (languages.isEmpty()) {
      Result whole = job.on(reviews);
      command.terminal.note("");
      return whole;
    }
    List<Result> results = new ArrayList<>();
    Result all =
        new Result().say("The reviews are in several languages, so each is taken by itself.");
    for (Locale language : languages) {
      String name = LanguageShares.name(language);
      String count =
          Words.counted(reviews.summary().languages().getOrDefault(language, 0L), "review");
      try (Corpus part = reviews.in(language)) {
        Result result = job.on(part);
        results.add(result);
        all.say("== " + name + ": " + count + " ==").say(result.text());
      } catch (IllegalStateException e) {
        if (results.isEmpty() || e instanceof CancellationException) {
          throw e;
        }
        // A few reviews in a rarer language must not cost the others their results.
        command.terminal.warn(
            "The " + count + " in " + name + " are left out: " + new Messages(command.spec).of(e));
      }
    }
    command.terminal.note("");
    return all.put("languages", results);
  }
}
