package dev.lexicon.core.rows;

import dev.lexicon.core.Label;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.internal.reviews.Original;
import dev.lexicon.core.internal.reviews.ReadNotes;
import dev.lexicon.core.internal.reviews.WholeRecords;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.job.Progress;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One pass from an input to its scored copy: batches are scored in parallel, and written in order.
 */
final class Copying implements Workers.Pipeline<Batch> {
  private final WholeRecords input;
  private final RowFormat format;
  private final Charset charset;
  private final BiFunction<String, String, Added.Verdict> judge;
  private final OutputStream out;
  private final Job job;
  private final Map<Label, Long> labels = new EnumMap<>(Label.class);
  private @Nullable Batch readAhead;
  private boolean anyRecord;
  private boolean paused;
  private boolean ended;
  private long rows;
  private long broken;

  /** The judge takes a record's text and its file. */
  Copying(
      WholeRecords input,
      Batch first,
      RowFormat format,
      Charset charset,
      BiFunction<String, String, Added.Verdict> judge,
      OutputStream out,
      Job job) {
    this.input = input;
    this.readAhead = first;
    this.format = format;
    this.charset = charset;
    this.judge = judge;
    this.out = out;
    this.job = job;
  }

  ScoredFile run() throws IOException {
    out.write(format.start().getBytes(charset));
    try {
      // A round ends where the writer pauses, so that no fault waits behind a blocked read.
      while (!ended) {
        paused = false;
        job.workers().run(this);
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    input.source().endCheck().run();
    out.write(format.end().getBytes(charset));
    ReadNotes notes = input.options().notes();
    return new ScoredFile(
        labels,
        broken,
        notes.textFields(),
        Stream.concat(format.addedNames.stream(), format.otherNames.stream()).toList(),
        notes.leftOut(),
        notes.runOn(),
        notes.firstRunOn());
  }

  @Override
  public @Nullable Batch next(int worker) {
    if (paused || ended) {
      return null;
    }
    Batch batch = readAhead != null ? readAhead : new Batch(input.source());
    readAhead = null;
    paused = batch.paused;
    ended = batch.last;
    batch.first = !anyRecord;
    anyRecord = anyRecord || batch.records().findAny().isPresent();
    return batch;
  }

  @Override
  public void compute(int worker, Batch batch) {
    StringBuilder text = new StringBuilder();
    boolean first = batch.first;
    for (Batch.Item item : batch.items) {
      Added.Verdict verdict = null;
      boolean isRecord = item.original().kind() == Original.Kind.RECORD;
      try {
        if (isRecord) {
          verdict = judge.apply(item.review().parse().text(), item.file());
          batch.labels.merge(verdict.sentiment().label(), 1L, Long::sum);
        }
      } catch (FileFormatException e) {
        if (!input.options().skipBrokenRecords()) {
          batch.failure = e;
          break;
        }
        batch.broken++;
      }
      format.write(item.original(), verdict, first, text);
      first &= !isRecord;
    }
    batch.bytes = text.toString().getBytes(charset);
  }

  @Override
  public void merge(int worker, Batch batch) {
    try {
      out.write(batch.bytes);
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (batch.failure != null) {
      throw new UncheckedIOException(batch.failure);
    }
    for (Label label : Label.values()) {
      labels.merge(label, batch.labels.getOrDefault(label, 0L), Long::sum);
    }
    broken += batch.broken;
    rows += batch.items.size();
    job.onProgress(new Progress("scoring", rows, 0));
  }
}
