package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.fit.FeatureRows;
import dev.lexicon.core.internal.term.Opinions;
import dev.lexicon.core.internal.term.TermFinder;
import dev.lexicon.core.internal.term.TermTable;
import java.io.Serializable;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Turns reviews into the rows of either fit, by the matching that the scorer does. */
final class Featuriser implements Serializable {
  private static final long serialVersionUID = 1L;

  private final TermTable table;
  private final Sample sample;

  /** By feature, what its polarity is multiplied by: 1, or the factor for its negation. */
  private final float[] turns;

  /** A finder's arrays are larger than a block, so it serves many. */
  private transient volatile @Nullable Queue<TermFinder> idle;

  Featuriser(TermSet terms, TermTable table, Formula formula, Sample sample) {
    this.table = table;
    this.sample = sample;
    turns = new float[terms.features()];
    for (int feature = 0; feature < turns.length; feature += 2) {
      turns[feature] = 1;
      turns[feature + 1] = (float) formula.negation(terms.get(feature).believed());
    }
  }

  /** Rows of positive against negative: the sampled reviews, and if asked all others too. */
  Blocks.Mapper<ReviewBlock> forPolarity(boolean keepsReserve) {
    return block -> {
      TermFinder finder = takeFinder();
      FeatureRows.Builder rows = new FeatureRows.Builder(block.tokens.length);
      for (int review = 0; review < block.ends.length; review++) {
        boolean sampled = sample.includes(block, review);
        if (Math.abs(block.labels[review]) == 1 && (sampled || keepsReserve)) {
          finder.find(block.tokens, block.start(review), block.ends[review]);
          int group = sampled ? sample.group(block, review) : FeatureRows.RESERVE;
          rows.add(
              block.labels[review] > 0,
              group,
              finder.cueFactor(),
              finder.cues(),
              finder.fullCount(),
              finder.cueCount());
          addOpinions(rows, finder.opinions(), finder.lengthFactor());
        }
      }
      idle().add(finder);
      return rows.build();
    };
  }

  /**
   * Rows of polar against neutral, with two features after the terms': a constant, and how much
   * opinion the review holds.
   *
   * @param polarities by feature
   */
  Blocks.Mapper<ReviewBlock> forSubjectivity(double[] polarities) {
    return block -> {
      TermFinder finder = takeFinder();
      FeatureRows.Builder rows = new FeatureRows.Builder(block.tokens.length);
      for (int review = 0; review < block.ends.length; review++) {
        if (sample.includes(block, review)) {
          finder.find(block.tokens, block.start(review), block.ends[review]);
          boolean polar = block.labels[review] != ReviewBlock.NEUTRAL;
          rows.add(
              polar,
              sample.group(block, review),
              finder.lengthFactor(),
              finder.cues(),
              finder.cueCount(),
              finder.cueCount());
          Opinions opinions = finder.opinions();
          double held = 0;
          for (int i = 0; i < opinions.distinctCount(); i++) {
            int match = opinions.distinct(i);
            held += Math.abs(polarities[opinions.feature(match) & ~1] * factor(opinions, match));
          }
          rows.addValue(turns.length, 1);
          rows.addValue(turns.length + 1, held);
        }
      }
      idle().add(finder);
      return rows.build();
    };
  }

  private TermFinder takeFinder() {
    TermFinder finder = idle().poll();
    return finder != null ? finder : new TermFinder(table);
  }

  /** Made on first use, since it does not travel to a cluster. A race only loses a finder. */
  private Queue<TermFinder> idle() {
    Queue<TermFinder> finders = idle;
    if (finders == null) {
      finders = new ConcurrentLinkedQueue<>();
      idle = finders;
    }
    return finders;
  }

  /** An opinion that is both plain and negated has one value, so that its review counts once. */
  private void addOpinions(FeatureRows.Builder rows, Opinions opinions, double scale) {
    for (int i = 0; i < opinions.distinctCount(); i++) {
      int match = opinions.distinct(i);
      int other = opinions.matchOf(opinions.feature(match) ^ 1);
      if (other < match) {
        double both = factor(opinions, match) + (other < 0 ? 0 : factor(opinions, other));
        rows.addValue(opinions.feature(match) & ~1, both * scale);
      }
    }
  }

  private double factor(Opinions opinions, int match) {
    return opinions.multiplier(match) * turns[opinions.feature(match)];
  }
}
