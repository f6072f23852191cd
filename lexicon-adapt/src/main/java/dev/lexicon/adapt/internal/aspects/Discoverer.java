package dev.lexicon.adapt.internal.aspects;

import static java.util.stream.Collectors.toSet;

import dev.lexicon.adapt.internal.learner.DomainVectors;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.aspect.AspectRow;
import dev.lexicon.core.internal.aspect.AspectRow.State;
import dev.lexicon.core.internal.aspect.AspectTable;
import dev.lexicon.core.internal.aspect.Grammar;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.internal.text.LanguageData;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.embeddings.WordVectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One discovery: terms, then what is said of them, then their aspects, opinions and pairs. */
public final class Discoverer {
  /** A small corpus gets fewer aspects, down to {@link #FEWEST}. */
  private static final int TERMS_PER_ASPECT = 15;

  private static final int FEWEST = 18;
  private static final String SEEDS = "seeds";

  /** Plenty for placing a corpus's commonest nouns, and most of a discovery's time. */
  private static final double TOKENS_TO_TRAIN = 12e6;

  /** Skips most function words, which say nothing of a topic. */
  private static final double SAMPLE = 1e-4;

  /** Changes the groups no more than another seed does. Half the tokens gave worse groups. */
  private static final int NEGATIVES = 3;

  /**
   * What the caller chose.
   *
   * @param given the seeds, and the rows of an earlier file
   * @param vectors null to train them
   */
  public record Settings(
      int maxAspects,
      int maxTerms,
      int minReviews,
      AspectTable given,
      @Nullable WordVectors vectors) {}

  private final Reading reading;
  private final Settings settings;
  private final Map<String, AspectRow> given = new LinkedHashMap<>();
  private final List<String> terms;
  private final Map<String, Integer> indexes = new HashMap<>();
  private final Descriptions descriptions;
  private final boolean foundAny;

  /** Finds the terms, and what is said of them. */
  public Discoverer(Corpus corpus, Lexicon lexicon, Settings settings, Job job) {
    this.settings = settings;
    TextRules rules = corpus.rules();
    if (Grammar.differ(rules.language(), lexicon.rules().language())) {
      throw new IllegalArgumentException(
          "the reviews are in the language \""
              + rules.language().toLanguageTag()
              + "\", but the lexicon is in \""
              + lexicon.rules().language().toLanguageTag()
              + "\"; adapt one to them, or set the corpus's language(...)");
    }
    settings.given().under(rules).rows().forEach(row -> given.put(row.key(), row));
    reading = new Reading(corpus, lexicon, settings.given().allLists(rules.language()), job);
    Things things = new Things(reading, settings.minReviews());
    Set<String> all = new LinkedHashSet<>(things.terms(settings.maxTerms()));
    foundAny = !all.isEmpty();
    for (AspectRow row : List.copyOf(given.values())) {
      AspectRow name =
          new AspectRow(rules.normalize(row.aspect()), "", row.aspect(), 0, 0, State.LEARNED);
      if (all.contains(name.term())) {
        given.putIfAbsent(name.key(), name);
      }
      // The seed "dirty" is no thing, but an opinion that implies its aspect.
      if (row.isTerm()
          && row.state() == State.LEARNED
          && row.mentions() == 0
          && !all.contains(row.term())
          && lexicon.entry(row.term()).filter(Entry::isOpinion).isPresent()) {
        given.remove(row.key());
        given.putIfAbsent(
            AspectRow.key("", row.term()),
            new AspectRow("", row.term(), row.aspect(), 0, 0, State.LEARNED));
      }
    }
    given.values().stream().filter(AspectRow::isTerm).forEach(row -> all.add(row.term()));
    terms = List.copyOf(all);
    terms.forEach(term -> indexes.put(term, indexes.size()));
    descriptions = Descriptions.count(reading, terms, things.descriptive);
  }

  /** Groups the terms, and returns all rows. */
  public AspectTable table() {
    Map<String, AspectRow> rows = new HashMap<>();
    if (foundAny) {
      learn().forEach(row -> rows.put(row.key(), row));
    }
    for (AspectRow row : given.values()) {
      long mentions = rows.getOrDefault(row.key(), row).mentions();
      if (!row.isPair() || row.state() != State.LEARNED) {
        rows.put(row.key(), row.withMentions(mentions));
      } else if (row.mentions() == 0) { // A program listed it; the other pairs were learned again.
        rows.put(row.key(), row);
      }
    }
    Map<String, List<String>> lists = new HashMap<>();
    Grammar.LISTS.forEach(list -> lists.put(list, reading.list(list)));
    SortedMap<String, String> provenance = new TreeMap<>();
    provenance.put("method", "AspectDiscovery");
    if (growsFromSeeds()) {
      provenance.put(SEEDS, String.join(", ", seeds()));
    }
    provenance.put(
        AspectTable.LISTS_AS_MADE,
        settings
            .given()
            .provenance()
            .getOrDefault(
                AspectTable.LISTS_AS_MADE,
                AspectTable.checksum(
                    LanguageData.aspectLists(reading.rules.language().getLanguage()))));
    provenance.put("reviews", Long.toString(reading.corpus.size()));
    provenance.put("lexicon-fingerprint", reading.lexicon.fingerprint());
    provenance.put("min-reviews", Integer.toString(settings.minReviews()));
    provenance.put("seed", Long.toString(reading.job.seed()));
    return new AspectTable(reading.rules.language(), lists, provenance, List.copyOf(rows.values()));
  }

  private boolean namesAspects() {
    return given.values().stream().anyMatch(row -> !row.aspect().isEmpty());
  }

  /** Aspects that once grew from seeds do so again: growing from all their terms would not end. */
  private boolean growsFromSeeds() {
    Map<String, String> earlier = settings.given().provenance();
    return namesAspects() && (earlier.isEmpty() || earlier.containsKey(SEEDS));
  }

  /** Returns the earlier seeds, and the terms that no discovery has counted. */
  private Set<String> seeds() {
    Set<String> seeds =
        new TreeSet<>(
            List.of(settings.given().provenance().getOrDefault(SEEDS, "").split(", ", -1)));
    given.values().stream()
        .filter(row -> row.isTerm() && !row.isRemoved() && row.mentions() == 0)
        .forEach(row -> seeds.add(row.term()));
    seeds.remove("");
    return seeds;
  }

  private WordVectors trainVectors() {
    return DomainVectors.trainerFor(
            reading.corpus, TOKENS_TO_TRAIN, settings.minReviews(), reading.job)
        .minReviews(settings.minReviews())
        .sample(SAMPLE)
        .negatives(NEGATIVES)
        .progress(reading.job)
        .build()
        .train(reading.corpus);
  }

  private List<AspectRow> learn() {
    WordVectors vectors = settings.vectors() != null ? settings.vectors() : trainVectors();
    TermSpace space = new TermSpace(reading, terms, descriptions, vectors);
    String[] aspects = namesAspects() ? grown(space) : found(space);
    given.values().stream()
        .filter(AspectRow::isTerm)
        .forEach(row -> aspects[Objects.requireNonNull(indexes.get(row.term()))] = row.aspect());
    List<AspectRow> rows = new ArrayList<>();
    for (int term = 0; term < aspects.length; term++) {
      if (!aspects[term].isEmpty()) {
        rows.add(
            new AspectRow(
                terms.get(term), "", aspects[term], 0, descriptions.mentions(term), State.LEARNED));
      }
    }
    Set<String> kept = rows.stream().map(AspectRow::term).collect(toSet());
    rows.addAll(new ImpliedAspects(reading, descriptions, aspects, indexes).rows());
    rows.addAll(new Pairs(reading, terms, descriptions, space, settings.minReviews()).rows(kept));
    rows.removeIf(row -> !readsBack(row.term()) || !readsBack(row.opinion()));
    return rows;
  }

  /** In a script without spaces, a word by itself may be cut otherwise than in its sentences. */
  private boolean readsBack(String words) {
    return words.equals(AspectRow.ANY) || reading.rules.normalize(words).equals(words);
  }

  /** Returns each term's aspect, named after its most judged term. */
  private String[] found(TermSpace space) {
    int count = Math.min(settings.maxAspects(), Math.max(FEWEST, terms.size() / TERMS_PER_ASPECT));
    int[] groupOf = Clusters.of(space, count, anchors().limit(count / 4).toList());
    Map<Integer, String> names = new HashMap<>();
    String[] aspects = new String[terms.size()];
    for (int term = 0; term < aspects.length; term++) {
      String own = terms.get(term);
      boolean removed = given.containsKey(AspectRow.key(own, ""));
      aspects[term] = removed ? "" : names.computeIfAbsent(groupOf[term], group -> own);
    }
    return aspects;
  }

  /** Returns each term's aspect, or "". Removed terms count as an aspect of that name. */
  private String[] grown(TermSpace space) {
    boolean fromSeeds = growsFromSeeds();
    Set<String> chosen = seeds();
    Map<String, List<String>> seeds = new LinkedHashMap<>();
    for (AspectRow row : given.values()) {
      if (row.isTerm() && (row.isRemoved() || !fromSeeds || chosen.contains(row.term()))) {
        seeds.computeIfAbsent(row.aspect(), name -> new ArrayList<>()).add(row.term());
      }
    }
    List<String> names = List.copyOf(seeds.keySet());
    List<int[]> all = new ArrayList<>(seeds.values().stream().map(this::indexesOf).toList());
    int[] named = all.stream().flatMapToInt(Arrays::stream).toArray();
    // Price, staff and atmosphere are in no other aspect, even where nobody asked for them.
    anchors()
        .filter(
            anchor ->
                Arrays.stream(named).noneMatch(seed -> space.isClose(seed, anchor, Growth.SAME)))
        .forEach(all::add);
    return Arrays.stream(Growth.of(space, descriptions, all))
        .mapToObj(aspect -> aspect >= 0 && aspect < names.size() ? names.get(aspect) : "")
        .toArray(String[]::new);
  }

  /** Returns the terms of the aspects that most trades have. */
  private Stream<int[]> anchors() {
    return reading.sides("implied").stream()
        .map(item -> indexesOf(item.left()))
        .filter(anchor -> anchor.length > 0);
  }

  private int[] indexesOf(List<String> some) {
    return some.stream()
        .mapToInt(term -> indexes.getOrDefault(term, -1))
        .filter(index -> index >= 0)
        .toArray();
  }
}
