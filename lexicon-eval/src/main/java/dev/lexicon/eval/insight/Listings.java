package dev.lexicon.eval.insight;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.eval.internal.findings.ReviewScanner;
import dev.lexicon.eval.internal.findings.ReviewScanner.Visit;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Which groups list which reviews. A shop shows one review under each variant of a product, so a
 * duplicate in another group is a copy, which counts for that group, though not again overall.
 */
final class Listings {
  private static final class Group {
    final String name;
    final int number;
    long reviews;

    /** The group that first listed most of its reviews, by Boyer and Moore's majority vote. */
    Group source = this;

    long votes;

    Group(String name, int number) {
      this.name = name;
      this.number = number;
    }
  }

  private final Map<String, Group> groups = new HashMap<>();
  private final LongSet repeated = new LongOpenHashSet();
  private final Long2ObjectMap<Group> firstListedBy = new Long2ObjectOpenHashMap<>();

  /** Fingerprints of repeated reviews, each shifted by the number of a group that lists it. */
  private final LongSet listed = new LongOpenHashSet();

  /** The positions of the copies. */
  final LongSet copies = new LongOpenHashSet();

  Listings(Corpus corpus, ReviewScanner scanner) {
    EncodedCorpus encoded = Internals.encoded(corpus);
    for (int index = 0; index < encoded.blockCount(); index++) {
      Block block = encoded.block(index);
      for (int i = 0; i < block.size(); i++) {
        if (scanner.isDuplicate(block, i)) {
          repeated.add(block.fingerprint(i));
        }
      }
    }
  }

  /** Takes the corpus's reviews that have a group, in order. */
  void add(Visit visit, String name) {
    Group group = groups.computeIfAbsent(Cells.plain(name), key -> new Group(name, groups.size()));
    Group first = group;
    if (repeated.contains(visit.fingerprint())) {
      first = firstListedBy.computeIfAbsent(visit.fingerprint(), key -> group);
      boolean isNew = listed.add(visit.fingerprint() + group.number);
      if (visit.duplicate()) {
        if (!isNew) {
          return;
        }
        copies.add(visit.number());
      }
    }
    group.reviews++;
    group.source = group.votes == 0 ? first : group.source;
    group.votes += group.source.equals(first) ? 1 : -1;
  }

  /** Returns the groups' names as they were first spelled, the largest first. */
  List<String> names() {
    return groups.values().stream()
        .sorted(Comparator.<Group>comparingLong(g -> -g.reviews).thenComparing(g -> g.name))
        .map(group -> group.name)
        .toList();
  }

  /** Returns the group that first listed most of a group's reviews; usually itself. */
  String source(String name) {
    Group group = Objects.requireNonNull(groups.get(Cells.plain(name)));
    // With no majority, a vote's winner is only the last one standing.
    return 5 * group.votes > group.reviews ? group.source.name : name;
  }
}
