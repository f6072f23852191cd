package dev.lexicon.spark;

import dev.lexicon.core.Lexicon;
import dev.lexicon.spark.internal.stage.OutputColumns;
import dev.lexicon.spark.internal.stage.PortableScorer;
import dev.lexicon.spark.internal.stage.SchemaLookup;
import dev.lexicon.spark.internal.stage.StageReader;
import dev.lexicon.spark.internal.stage.StageWriter;
import java.util.Map;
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
  private static final String LEXICON = "lexicon.tsv";

  private final String uid;
  private final PortableScorer scorer;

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
        LexiconModel.class,
        (uid, folder) ->
            new LexiconModel(uid, new PortableScorer(folder.read(LEXICON, Lexicon::read))));
  }

  /** Loads a saved model. */
  public static LexiconModel load(String path) {
    return read().load(path);
  }

  /** Returns the lexicon. */
  public Lexicon lexicon() {
    return scorer.scorer().lexicon();
  }

  @Override
  public Dataset<Row> transform(Dataset<?> dataset) {
    transformSchema(dataset.schema());
    Column text = SchemaLookup.text(dataset.schema(), getTextCol());
    return outputs(this).addTo(dataset, scorer.function(dataset.sparkSession()).apply(text));
  }

  @Override
  public StructType transformSchema(StructType schema) {
    return scoredSchema(this, schema);
  }

  @Override
  public LexiconModel copy(ParamMap extra) {
    return copyValues(new LexiconModel(uid, scorer), extra).setParent(parent());
  }

  @Override
  public MLWriter write() {
    return new StageWriter(this, Map.of(LEXICON, scorer.file()));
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
  }

  static StructType scoredSchema(LexiconColumns<?> stage, StructType schema) {
    SchemaLookup.text(schema, stage.getTextCol());
    return outputs(stage).addTo(schema);
  }

  private static OutputColumns outputs(LexiconColumns<?> stage) {
    return new OutputColumns(stage.getScoreCol(), stage.getSentimentCol(), stage.getCoverageCol());
  }
}
