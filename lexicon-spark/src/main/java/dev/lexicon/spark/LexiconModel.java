package dev.lexicon.spark;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.spark.internal.stage.OutputColumns;
import dev.lexicon.spark.internal.stage.PortableScorer;
import dev.lexicon.spark.internal.stage.SchemaLookup;
import dev.lexicon.spark.internal.stage.StageReader;
import dev.lexicon.spark.internal.stage.StageWriter;
import java.util.Objects;
import java.util.UUID;
import org.apache.spark.ml.Model;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWritable;
import org.apache.spark.ml.util.MLWriter;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;

/**
 * Scores a column of text with a lexicon, exactly as a {@link dev.lexicon.core.Scorer} does. Null
 * text gives null. A saved model holds the lexicon's own file, {@code data/lexicon.tsv}.
 */
public final class LexiconModel extends Model<LexiconModel>
    implements LexiconColumns<LexiconModel>, MLWritable {
  private static final long serialVersionUID = 1L;

  private final String uid;
  private PortableScorer scorer;

  LexiconModel(String uid, PortableScorer scorer) {
    this.uid = uid;
    this.scorer = scorer;
    setDefaultColumns(this);
  }

  /** Returns a model that scores with any lexicon, wherever it was made. */
  public static LexiconModel of(Lexicon lexicon) {
    return new LexiconModel("lexicon_" + UUID.randomUUID(), new PortableScorer(lexicon));
  }

  /** Returns the reader of saved models. */
  public static MLReader<LexiconModel> read() {
    return new StageReader<>(
        LexiconModel.class, (uid, folder) -> new LexiconModel(uid, PortableScorer.load(folder)));
  }

  /** Loads a saved model. */
  public static LexiconModel load(String path) {
    return read().load(path);
  }

  /** Returns the lexicon. */
  public Lexicon lexicon() {
    return scorer.scorer().lexicon();
  }

  /**
   * Sets the aspects to look for, which adds {@link #mentionsCol}. They are saved with the model.
   *
   * @throws IllegalArgumentException if they are in another language than the lexicon
   */
  public LexiconModel setAspects(Aspects aspects) {
    scorer = new PortableScorer(lexicon(), Objects.requireNonNull(aspects, "aspects")).checked();
    return this;
  }

  @Override
  public Dataset<Row> transform(Dataset<?> dataset) {
    transformSchema(dataset.schema());
    Column text = SchemaLookup.text(dataset.schema(), getTextCol());
    return outputs(this, scorer.hasAspects()).addTo(dataset, text, scorer.checked());
  }

  @Override
  public StructType transformSchema(StructType schema) {
    return scoredSchema(this, scorer.hasAspects(), schema);
  }

  @Override
  public LexiconModel copy(ParamMap extra) {
    return copyValues(new LexiconModel(uid, scorer), extra).setParent(parent());
  }

  @Override
  public MLWriter write() {
    return new StageWriter(this, scorer.files());
  }

  @Override
  public String uid() {
    return uid;
  }

  static void setDefaultColumns(LexiconColumns<?> stage) {
    stage.setDefault(stage.textCol(), "text");
    stage.setDefault(stage.scoreCol(), "sentiment_score");
    stage.setDefault(stage.sentimentCol(), "sentiment_label");
    stage.setDefault(stage.coverageCol(), "");
    stage.setDefault(stage.reasonsCol(), "");
    stage.setDefault(stage.mentionsCol(), "aspect_mentions");
  }

  static StructType scoredSchema(LexiconColumns<?> stage, boolean hasAspects, StructType schema) {
    SchemaLookup.text(schema, stage.getTextCol());
    return outputs(stage, hasAspects).addTo(schema);
  }

  private static OutputColumns outputs(LexiconColumns<?> stage, boolean hasAspects) {
    if (!hasAspects && stage.isSet(stage.mentionsCol()) && !stage.getMentionsCol().isEmpty()) {
      throw new IllegalArgumentException(
          "a column of mentions needs aspects to look for; give them with setAspects");
    }
    return new OutputColumns(
        stage.getScoreCol(),
        stage.getSentimentCol(),
        stage.getCoverageCol(),
        stage.getReasonsCol(),
        hasAspects ? stage.getMentionsCol() : "");
  }
}
