package dev.lexicon.benchmarks.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The measured parts of a page of the manual. Each stands between {@code <!-- name -->} and {@code
 * <!-- end -->}; the rest of the page is written by hand.
 */
public final class Sections {
  private final String page;
  private final String footer;
  private final Map<String, Callable<?>> all = new LinkedHashMap<>();
  private final List<String> usual = new ArrayList<>();

  /** Takes the page's name, and what to put under each section that is run. */
  public Sections(String page, String footer) {
    this.page = page;
    this.footer = footer;
  }

  /** Adds a section, whose text is the result as a string. */
  public Sections add(String name, Callable<?> section) {
    usual.add(name);
    return addOnRequest(name, section);
  }

  /** Adds a section that runs only when it is named. */
  public Sections addOnRequest(String name, Callable<?> section) {
    all.put(name, section);
    return this;
  }

  /**
   * Runs the named sections, or else the usual ones, and saves after each. One that fails keeps its
   * text, and is thrown at the end. See {@link Data#choose} for {@code quick}.
   */
  public void write(String[] args) throws IOException {
    List<String> names = Data.choose(args, usual, all.keySet());
    String text = Files.readString(Path.of("docs", page));
    IOException failures = new IOException("some sections failed, and keep their text");
    for (String name : names) {
      Matcher place = Pattern.compile("(?s)<!-- " + name + " -->\n(.*?)<!-- end -->").matcher(text);
      if (!place.find()) {
        throw new IOException(page + " has no <!-- " + name + " -->");
      }
      try {
        long start = System.nanoTime();
        String measured = Objects.requireNonNull(all.get(name)).call() + footer;
        text = text.substring(0, place.start(1)) + measured + text.substring(place.end(1));
        Files.writeString(Data.page(page), text);
        System.out.printf("%s, %s:%n%s%n", name, Table.time(Clock.since(start)), measured);
      } catch (Exception e) {
        System.err.println(name + " failed: " + e);
        failures.addSuppressed(e);
      }
    }
    if (failures.getSuppressed().length > 0) {
      throw failures;
    }
  }
}
