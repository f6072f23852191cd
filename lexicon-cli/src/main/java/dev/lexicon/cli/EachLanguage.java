package dev.lexicon.cli;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Learner;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.language.LanguageShares;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Does a job on the reviews or, if they are in several languages, on those of each. */
final class EachLanguage {
  interface Job {
    Result on(Corpus reviews) throws IOException;
  }

  private EachLanguage() {}

  /** Several results stand in a list, under "languages". */
  static Result of(Corpus reviews, Subcommand command, Job job) {
    List<Result> results = new ArrayList<>();
    Result all = new Result();
    Learner splitter =
        part -> {
          String language = LanguageShares.name(part.rules().language());
          if (results.isEmpty() && !part.equals(reviews)) {
            all.say("The reviews are in several languages, so each gets files of its own.");
          }
          try {
            Result result = job.on(part);
            results.add(result);
            all.say("== " + language + ": " + Words.counted(part.size(), "review") + " ==")
                .say(result.text());
          } catch (IllegalStateException e) {
            if (results.isEmpty() || e instanceof CancellationException) {
              throw e;
            }
            // A few reviews in a rarer language must not cost the others their results.
            command.terminal.warn(
                "The "
                    + Words.counted(part.size(), "review")
                    + " in "
                    + language
                    + " are left out: "
                    + new Messages(command.spec).of(e));
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
          return Lexicon.empty();
        };
    boolean whole = splitter.learnEach(reviews).size() == 1;
    command.terminal.note("");
    return whole ? results.get(0) : all.put("languages", results);
  }
}
