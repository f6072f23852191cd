package dev.lexicon.spark.internal.stage;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.spark.ml.param.Params;
import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.MLReader;
import scala.Option;

/** Loads what a {@link StageWriter} saved. */
public final class StageReader<T extends Params> extends MLReader<T> {
  /** Makes a stage from its files; its params are set afterwards. */
  public interface Factory<T> {
    /** Returns the stage with this identifier. */
    T create(String uid, DataFolder folder) throws IOException;
  }

  private final Class<T> type;
  private final Factory<T> factory;

  /** Prepares to load stages of one class. */
  public StageReader(Class<T> type, Factory<T> factory) {
    this.type = type;
    this.factory = factory;
  }

  @Override
  @SuppressWarnings("deprecation") // Spark 3.5 loads metadata only by a context.
  public T load(String path) {
    var metadata = DefaultParamsReader.loadMetadata(path, sc(), type.getName());
    try {
      T stage = factory.create(metadata.uid(), new DataFolder(sparkSession(), path));
      metadata.getAndSetParams(stage, Option.empty());
      return stage;
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }
}
