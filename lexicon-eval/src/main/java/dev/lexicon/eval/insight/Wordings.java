package dev.lexicon.eval.insight;

import static dev.lexicon.eval.internal.tally.Counts.ALL;

import dev.lexicon.core.internal.Workers;
import dev.lexicon.eval.internal.findings.ReviewScanner.Visit;
import dev.lexicon.eval.internal.tally.Contrast;
import dev.lexicon.eval.internal.tally.Counts;
import dev.lexicon.eval.internal.tally.Sighting;
import dev.lexicon.eval.internal.tally.Stance;
import dev.lexicon.eval.internal.tally.Stance.Remark;
import dev.lexicon.eval.internal.tally.Voices;
import dev.lexicon.eval.internal.tally.Voices.Candidate;
import it.unimi.dsi.fastutil.objects.Object2LongMap;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Gathers a {@link Wording} for each finding, and for each aspect of the largest slices. */
final class Wordings {
  /** What a wording is of. */
  sealed interface Key {}

  record OfCell(int aspect, int group, int period, boolean praise) implements Key {}

  record OfFinding(Contrast contrast) implements Key {}

  private record Place(int group, int period) {}

  private static final int MAX_SLICES = 500;
  private static final int WORDS = 5;

  // The sentences that are kept to choose from, and those chosen.
  private static final int MANY_CANDIDATES = 400;
  private static final int FEW_CANDIDATES = 12;
  private static final int MANY_QUOTES = 5;
  private static final int FEW_QUOTES = 2;

  private final Counts counts;
  private final List<Contrast> findings;
  private final Set<Place> places;
  private final Map<Key, Voices> voices = new HashMap<>();

  /** How often each opinion is said of anything. */
  private final Object2LongOpenHashMap<String> uses = new Object2LongOpenHashMap<>();

  Wordings(Counts counts, Axes axes, List<Contrast> findings) {
    this.counts = counts;
    this.findings = findings;
    places =
        IntStream.range(ALL, Math.min(MAX_SLICES, axes.groups.size()))
            .boxed()
            .flatMap(
                group ->
                    IntStream.range(ALL, axes.periods.size())
                        .mapToObj(period -> new Place(group, period)))
            .filter(place -> place.group != Counts.NONE && place.period != Counts.NONE)
            .sorted(
                Comparator.comparingLong(
                    place -> -counts.slice(place.group, place.period).reviews()))
            .limit(MAX_SLICES)
            .collect(Collectors.toSet());
  }

  /** Adds what one review says of one aspect. */
  void add(
      Visit visit, int group, int period, Stance stance, List<Sighting> sightings, double draw) {
    int aspect = counts.indexOf(stance.aspect());
    for (boolean praise : new boolean[] {false, true}) {
      List<Remark> remarks = praise ? stance.praise() : stance.complaints();
      if (remarks.isEmpty()) {
        continue;
      }
      remarks.forEach(remark -> uses.addTo(remark.opinion(), 1));
      List<Candidate> candidates = candidates(visit, sightings, praise ? 1 : -1, draw);
      for (int row : visit.duplicate() ? new int[] {group} : new int[] {ALL, group}) {
        for (int column : new int[] {ALL, period}) {
          if (!stance.isLoose() && places.contains(new Place(row, column))) {
            voices(new OfCell(aspect, row, column, praise)).add(remarks, candidates);
          }
        }
      }
      for (Contrast finding : praise ? List.<Contrast>of() : findings) {
        if (finding.topic().aspect() == aspect
            && finding.holds(group, period)
            && !(visit.duplicate() && finding.group() == ALL)) {
          voices(new OfFinding(finding))
              .add(
                  remarks.stream()
                      .filter(r -> finding.topic().covers(r.term(), r.opinion()))
                      .toList(),
                  candidates.stream()
                      .filter(c -> finding.topic().covers(c.term(), c.opinion()))
                      .toList());
        }
      }
    }
  }

  private static List<Candidate> candidates(
      Visit visit, List<Sighting> sightings, int side, double draw) {
    List<Candidate> candidates = new ArrayList<>();
    for (Sighting sighting : sightings) {
      Remark remark = sighting.remark();
      if (remark.mention().sentiment().value() * side > 0) {
        int doubts =
            sighting.doubts()
                + (visit.sign() == -side ? 3 : visit.sign() == 0 ? 1 : 0)
                + (remark.term().equalsIgnoreCase(remark.mention().aspect()) ? 0 : 1);
        candidates.add(
            new Candidate(
                visit.place(),
                remark.mention().start(),
                remark.term(),
                remark.opinion(),
                doubts,
                draw));
      }
    }
    return candidates;
  }

  private Voices voices(Key key) {
    return voices.computeIfAbsent(
        key, absent -> new Voices(isProminent(key) ? MANY_CANDIDATES : FEW_CANDIDATES));
  }

  private static boolean isProminent(Key key) {
    return !(key instanceof OfCell cell) || (cell.group == ALL && cell.period == ALL);
  }

  /** Chooses the sentences, and reads them from the corpus. */
  Map<Key, Wording> finish(Quoter quoter, Workers workers) {
    Map<Key, List<Candidate>> chosen = new HashMap<>();
    voices.forEach(
        (key, own) ->
            chosen.put(key, own.typical(isProminent(key) ? MANY_QUOTES : FEW_QUOTES, uses)));
    Map<Candidate, Quote> quotes =
        quoter.quote(
            chosen.values().stream().flatMap(List::stream).collect(Collectors.toSet()), workers);
    Map<String, String> shown = new HashMap<>();
    Map<Key, Wording> wordings = new HashMap<>();
    chosen.forEach(
        (key, candidates) -> {
          Map<String, Quote> byText = new LinkedHashMap<>();
          candidates.stream()
              .map(quotes::get)
              .filter(Objects::nonNull)
              .forEach(quote -> byText.putIfAbsent(quote.text(), quote));
          wordings.put(
              key,
              new Wording(
                  commonest(voices(key).terms(), quoter, shown),
                  commonest(voices(key).opinions(), quoter, shown),
                  List.copyOf(byText.values())));
        });
    return wordings;
  }

  private static Map<String, Long> commonest(
      Object2LongMap<String> words, Quoter quoter, Map<String, String> shown) {
    Map<String, Long> commonest = new LinkedHashMap<>();
    words.keySet().stream()
        .sorted(
            Comparator.<String>comparingLong(word -> -words.getLong(word))
                .thenComparing(Comparator.naturalOrder()))
        .map(word -> Map.entry(shown.computeIfAbsent(word, quoter::shown), words.getLong(word)))
        .filter(entry -> !entry.getKey().isEmpty())
        .limit(WORDS)
        .forEachOrdered(entry -> commonest.putIfAbsent(entry.getKey(), entry.getValue()));
    return commonest;
  }
}
