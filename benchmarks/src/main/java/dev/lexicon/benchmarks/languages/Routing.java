package dev.lexicon.benchmarks.languages;

import static dev.lexicon.benchmarks.support.Table.format;

import com.github.pemistahl.lingua.api.IsoCode639_1;
import com.github.pemistahl.lingua.api.LanguageDetector;
import com.github.pemistahl.lingua.api.LanguageDetectorBuilder;
import dev.lexicon.benchmarks.support.Clock;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.internal.language.Evidence;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import opennlp.tools.langdetect.LanguageDetectorME;
import opennlp.tools.langdetect.LanguageDetectorModel;

/** How surely and how fast a text reaches the lexicon of its language, and no other. */
public final class Routing {
  private static final int TEXTS_PER_SET = 500;
  private static final int WORDS = 5;
  private static final int CHINESE_CHARACTERS = 8;

  private static final List<LanguageSet> SETS =
      Stream.of(LanguageSet.ENGLISH, LanguageSet.REVIEWS, LanguageSet.SENTENCES)
          .flatMap(List::stream)
          .toList();

  private Routing() {}

  private record Text(String words, Locale language) {}

  /** By set: texts that reach their lexicon among all eight, and that another labels polar. */
  public static Table accuracy() throws IOException {
    Scorer all = Scorer.builtIn();
    List<Scorer> singles = all.lexicons().stream().map(Scorer::of).toList();
    Table table = new Table("set");
    for (LanguageSet set : SETS) {
      List<Text> texts = texts(set, Integer.MAX_VALUE);
      double polar = 0;
      for (Scorer other : singles) {
        if (!other.lexicon().rules().language().equals(set.language())) {
          polar = Math.max(polar, share(texts, text -> isPolar(other.score(text.words).label())));
        }
      }
      table
          .put(set.name(), "reach their lexicon", right(routing(all), texts))
          .put(set.name(), "their first five words do", right(routing(all), shortened(texts)))
          .put(set.name(), "polar by the worst other lexicon", polar);
    }
    return table;
  }

  /** Our detector beside two libraries, and what routing costs scoring. */
  public static String speed() throws IOException {
    List<Text> whole = new ArrayList<>();
    for (LanguageSet set : SETS) {
      whole.addAll(texts(set, TEXTS_PER_SET));
    }
    Collections.shuffle(whole, new Random(1));
    List<Text> brief = shortened(whole);
    Table detectors = new Table("detector");
    for (Map.Entry<String, Function<String, Locale>> each : detectors().entrySet()) {
      Function<String, Locale> detector = each.getValue();
      detectors
          .put(each.getKey(), "right: whole texts", right(detector, whole))
          .put(each.getKey(), "five words", right(detector, brief))
          .put(
              each.getKey(),
              "a whole text takes",
              micros(whole, text -> detector.apply(text.words)))
          .put(each.getKey(), "five words take", micros(brief, text -> detector.apply(text.words)));
    }
    return detectors + "\n" + scoring(whole, brief);
  }

  private static Table scoring(List<Text> whole, List<Text> brief) throws IOException {
    Scorer all = Scorer.builtIn();
    Map<Locale, Scorer> singles = new LinkedHashMap<>();
    all.lexicons().forEach(lexicon -> singles.put(lexicon.rules().language(), Scorer.of(lexicon)));
    Table table = new Table("scoring");
    // Segmenting Chinese takes so long that it would hide the cost of routing.
    Map<String, List<Text>> inputs = new LinkedHashMap<>();
    inputs.put("whole texts but Chinese", in(whole, language -> !language.equals(Locale.CHINESE)));
    inputs.put("their first five words", in(brief, language -> !language.equals(Locale.CHINESE)));
    inputs.put("English reviews", in(whole, Locale.ENGLISH::equals));
    inputs.put("five English words", in(brief, Locale.ENGLISH::equals));
    inputs.put("Chinese reviews", in(whole, Locale.CHINESE::equals));
    for (Map.Entry<String, List<Text>> input : inputs.entrySet()) {
      List<Text> texts = input.getValue();
      double plain =
          seconds(
              texts, text -> Objects.requireNonNull(singles.get(text.language)).score(text.words));
      double routed = seconds(texts, text -> all.score(text.words));
      table
          .put(input.getKey(), "by its own lexicon", format("%.2f µs", plain * 1e6))
          .put(
              input.getKey(),
              "routed among eight",
              format("%.2f µs (%.2f×)", routed * 1e6, plain / routed));
    }
    return table;
  }

  private static Map<String, Function<String, Locale>> detectors() throws IOException {
    Map<String, Function<String, Locale>> detectors = new LinkedHashMap<>();
    detectors.put("Lexicon", text -> Evidence.of(text).likeliest().locale());
    // Lingua is told the languages that ours has lists for, less Galician, which it lacks.
    LanguageDetector lingua =
        LanguageDetectorBuilder.fromIsoCodes639_1(
                Stream.of(
                        "EN ES FR DE IT PT NL ZH JA PL CS HR LT RO HU FI SV DA NB TR ID TL VI SW CA AF"
                            .split(" ", -1))
                    .map(IsoCode639_1::valueOf)
                    .toArray(IsoCode639_1[]::new))
            .build();
    detectors.put(
        "Lingua 1.2.2",
        text -> Locale.forLanguageTag(lingua.detectLanguageOf(text).getIsoCode639_1().name()));
    Map<String, Locale> byCode = new LinkedHashMap<>(Map.of("cmn", Locale.CHINESE));
    Lexicons.languages().forEach(language -> byCode.put(language.getISO3Language(), language));
    try (InputStream in = Routing.class.getResourceAsStream("/langdetect-183.bin")) {
      LanguageDetectorME model = new LanguageDetectorME(new LanguageDetectorModel(in));
      detectors.put(
          "OpenNLP 2.5",
          text -> byCode.getOrDefault(model.predictLanguage(text).getLang(), Locale.ROOT));
    }
    return detectors;
  }

  private static Function<String, Locale> routing(Scorer scorer) {
    return text -> scorer.lexiconFor(text).map(own -> own.rules().language()).orElse(Locale.ROOT);
  }

  private static List<Text> texts(LanguageSet set, int most) throws IOException {
    List<Review> reviews = new ArrayList<>(set.read("test"));
    Collections.shuffle(reviews, new Random(1));
    return reviews.stream().limit(most).map(each -> new Text(each.text(), set.language())).toList();
  }

  /** Leaves out the texts that are shorter. */
  private static List<Text> shortened(List<Text> texts) {
    List<Text> brief = new ArrayList<>();
    for (Text text : texts) {
      boolean chinese = text.language.equals(Locale.CHINESE);
      int count = chinese ? CHINESE_CHARACTERS : WORDS;
      List<String> words =
          Stream.of(text.words.split(chinese ? "" : "\\s+", -1))
              .filter(word -> word.chars().anyMatch(Character::isLetter))
              .limit(count)
              .toList();
      if (words.size() == count) {
        brief.add(new Text(String.join(chinese ? "" : " ", words), text.language));
      }
    }
    return brief;
  }

  private static List<Text> in(List<Text> texts, Predicate<Locale> wanted) {
    return texts.stream().filter(text -> wanted.test(text.language)).toList();
  }

  private static boolean isPolar(Label label) {
    return label == Label.POSITIVE || label == Label.NEGATIVE;
  }

  private static double right(Function<String, Locale> detector, List<Text> texts) {
    return share(texts, text -> detector.apply(text.words).equals(text.language));
  }

  private static double share(List<Text> texts, Predicate<Text> test) {
    return (double) texts.stream().filter(test).count() / texts.size();
  }

  private static String micros(List<Text> texts, Function<Text, ?> work) throws IOException {
    return format("%.1f µs", seconds(texts, work) * 1e6);
  }

  /** Returns the time for one text in the quickest of the passes that fit in two seconds. */
  private static double seconds(List<Text> texts, Function<Text, ?> work) throws IOException {
    double best = Double.MAX_VALUE;
    for (long start = System.nanoTime(); Clock.since(start) < 2; ) {
      best = Math.min(best, Clock.once(() -> texts.stream().map(work).toList()));
    }
    return best / texts.size();
  }
}
