package dev.lexicon.spark.internal.stage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.apache.spark.ml.param.Params;
import org.apache.spark.ml.util.DefaultParamsWriter;
import org.apache.spark.ml.util.MLWriter;

/** Saves a stage as Spark's usual metadata, with its TSV files in a folder beside that. */
public final class StageWriter extends MLWriter {
  private final Params stage;
  private final Map<String, byte[]> files;

  /** Prepares to save a stage's params, and files by their names. */
  public StageWriter(Params stage, Map<String, byte[]> files) {
    this.stage = stage;
    this.files = files;
  }

  @Override
  public void saveImpl(String path) {
    try {
      DataFolder folder = new DataFolder(sparkSession(), path);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        folder.write(file.getKey(), file.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // Last, so that a save that broke off cannot be loaded.
    MLWriter metadata = new DefaultParamsWriter(stage);
    metadata.session(sparkSession());
    metadata.saveImpl(path);
  }
}
