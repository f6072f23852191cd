package dev.lexicon.core.internal.tagging;

import dev.lexicon.core.internal.HeapShare;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import opennlp.tools.ml.model.MaxentModel;
import opennlp.tools.postag.POSContextGenerator;
import opennlp.tools.postag.POSModel;

/**
 * OpenNLP's English model, asked once a word instead of three times a token. Thread-safe.
 *
 * <p>The model is log-linear, and each of its features looks either at one word of a five-word
 * window or at the two tags before. A tag's probability is therefore proportional to one factor for
 * each of those words and one for the tags, and the factors can be measured apart and kept.
 */
final class TagModel {
  /** The file in version 1.3.0 of the artifact; another may have other features. */
  static final String RESOURCE = "opennlp-en-ud-ewt-pos-1.3-2.5.4.bin";

  /** How many words on each side the features see. */
  static final int REACH = 2;

  private static final int WINDOW = 2 * REACH + 1;
  private static final int BYTES_PER_WORD = 900;

  /** A word that the model has never seen, which as a neighbour counts like none at all. */
  private static final String BLANK = "\uE000";

  private final POSModel model;
  private final MaxentModel maxent;
  private final String[] tags;
  private final double[][] afterTags;
  private final double[] amongBlanks;
  private final Map<String, float[]> known = new ConcurrentHashMap<>();
  private final long maxKnown = HeapShare.TAG_CACHE.bytes() / BYTES_PER_WORD;

  TagModel() {
    try (InputStream in = TagModel.class.getClassLoader().getResourceAsStream(RESOURCE)) {
      if (in == null) {
        throw Tagger.missing(null);
      }
      model = new POSModel(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    maxent = model.getArtifact("pos.model");
    tags = new String[maxent.getNumOutcomes()];
    Arrays.setAll(tags, maxent::getOutcome);
    POSContextGenerator features = newFeatures();
    afterTags = new double[(REACH + 2) * tags.length * tags.length][];
    for (int i = 0; i < afterTags.length; i++) {
      int position = i / tags.length / tags.length;
      afterTags[i] =
          ask(features, position, BLANK, 0, i / tags.length % tags.length, i % tags.length);
    }
    amongBlanks = afterTags(REACH + 1, 0, 0);
  }

  /** Returns OpenNLP's feature generator, which is for one thread. */
  POSContextGenerator newFeatures() {
    return model.getFactory().getPOSContextGenerator(0);
  }

  String[] tags() {
    return tags;
  }

  /** Returns each tag's factor at a position in the sentence, after two given tags. */
  double[] afterTags(int position, int beforeLast, int last) {
    return afterTags[
        (Math.min(position, REACH + 1) * tags.length + beforeLast) * tags.length + last];
  }

  /** Returns a word's factors for each tag: first from two places to the left, and so on. */
  float[] factors(String word, POSContextGenerator features) {
    float[] factors = known.get(word);
    if (factors == null) {
      factors = new float[WINDOW * tags.length];
      for (int slot = 0; slot < WINDOW; slot++) {
        double[] with = ask(features, REACH + 1, word, slot - REACH, 0, 0);
        for (int tag = 0; tag < tags.length; tag++) {
          factors[slot * tags.length + tag] = (float) (with[tag] / amongBlanks[tag]);
        }
      }
      if (known.size() >= maxKnown) {
        known.clear(); // The common words are back at once.
      }
      known.put(word, factors);
    }
    return factors;
  }

  /** Returns the model's probabilities in a sentence that is blank but for one word. */
  private double[] ask(
      POSContextGenerator features,
      int position,
      String word,
      int offset,
      int beforeLast,
      int last) {
    String[] sentence = new String[position + REACH + 1];
    Arrays.fill(sentence, BLANK);
    sentence[position + offset] = word;
    String[] earlier = new String[position];
    Arrays.setAll(earlier, i -> tags[i == position - 1 ? last : beforeLast]);
    return maxent.eval(features.getContext(position, sentence, earlier, null));
  }
}
