package dev.lexicon.spark.internal.stage;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.core.aspect.Aspects;
import java.io.IOException;
import java.io.Serializable;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A lexicon and any aspects, which travel as their files, and are read once wherever they go. */
public final class PortableScorer implements Serializable {
  /** The name of a saved stage's aspects. */
  public static final String ASPECTS = "aspects.tsv";

  private static final String LEXICON = "lexicon.tsv";
  private static final long serialVersionUID = 1L;

  private final byte[] file;
  private final byte @Nullable [] aspectsFile;
  private transient volatile @Nullable Scorer scorer;
  private transient volatile @Nullable AspectScorer aspectScorer;

  /** Wraps a lexicon. */
  public PortableScorer(Lexicon lexicon) {
    this(lexicon, null);
  }

  /** Wraps a lexicon and aspects, which are not yet {@link #checked}. */
  public PortableScorer(Lexicon lexicon, @Nullable Aspects aspects) {
    file = FileBytes.of(lexicon::write);
    aspectsFile = aspects == null ? null : FileBytes.of(aspects::write);
    scorer = Scorer.of(lexicon);
  }

  /** Reads saved {@link #files}. */
  public static PortableScorer load(DataFolder folder) throws IOException {
    return new PortableScorer(
        folder.read(LEXICON, Lexicon::read),
        folder.has(ASPECTS) ? folder.read(ASPECTS, Aspects::read) : null);
  }

  /** Returns the files by their names; they must not be changed. */
  public Map<String, byte[]> files() {
    return aspectsFile == null
        ? Map.of(LEXICON, file)
        : Map.of(LEXICON, file, ASPECTS, aspectsFile);
  }

  /** Returns whether there is an {@link #aspectScorer}. */
  public boolean hasAspects() {
    return aspectsFile != null;
  }

  /** Returns this, or throws here, and not in every task, if the aspects do not fit the lexicon. */
  public PortableScorer checked() {
    if (hasAspects()) {
      readAspects();
    }
    return this;
  }

  /** Returns the scorer. */
  public Scorer scorer() {
    Scorer ready = scorer;
    return ready != null ? ready : readLexicon();
  }

  /** Returns the scorer of mentions. */
  public AspectScorer aspectScorer() {
    AspectScorer ready = aspectScorer;
    return ready != null ? ready : readAspects();
  }

  private synchronized Scorer readLexicon() {
    Scorer ready = scorer;
    if (ready == null) {
      ready = Scorer.of(FileBytes.read(file, Lexicon::read));
      scorer = ready;
    }
    return ready;
  }

  private synchronized AspectScorer readAspects() {
    AspectScorer ready = aspectScorer;
    if (ready == null) {
      Aspects aspects = FileBytes.read(Objects.requireNonNull(aspectsFile), Aspects::read);
      ready = AspectScorer.of(scorer().lexicon(), aspects);
      aspectScorer = ready;
    }
    return ready;
  }
}
