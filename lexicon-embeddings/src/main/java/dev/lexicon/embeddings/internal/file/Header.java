package dev.lexicon.embeddings.internal.file;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The first line of a word2vec or fastText file. */
record Header(long rows, long dimensions) {
  private static final Pattern FORM = Pattern.compile("\\s*+(\\d{1,18})\\s++(\\d{1,18})\\s*+");

  /** Returns the header, or null if the line is not two whole numbers. */
  static @Nullable Header parse(String line) {
    Matcher matcher = FORM.matcher(line);
    return matcher.matches()
        ? new Header(Long.parseLong(matcher.group(1)), Long.parseLong(matcher.group(2)))
        : null;
  }
}
