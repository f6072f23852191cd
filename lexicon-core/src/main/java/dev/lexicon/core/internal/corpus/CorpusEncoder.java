package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.internal.language.Language;
import dev.lexicon.core.internal.language.LanguageMix;
import dev.lexicon.core.internal.reviews.RatingScale;
import dev.lexicon.core.internal.reviews.RawReview;
import dev.lexicon.core.internal.reviews.ReadNotes;
import dev.lexicon.core.internal.reviews.ReadOptions;
import dev.lexicon.core.internal.reviews.ReviewSource;
import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.job.Progress;
import dev.lexicon.core.text.TextRules;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Reads a source once: batches are parsed and tokenised in parallel, and merged in order. */
public final class CorpusEncoder implements Workers.Pipeline<RecordBatch> {
  /** From how many texts, at most, the language is first guessed. */
  public static final int SAMPLE_TEXTS = 100;

  private static final int SAMPLE_BATCHES = 16;
  private static final int BATCHES_PER_ROUND = 4;

  /** The merge is serial, so more threads than this would only wait for it. */
  private static final int MAX_THREADS = 16;

  private static final long BYTES_PER_WORKER = 8 << 20;
  private static final int BYTES_PER_WORKER_WORD = 500;

  private final ReviewSource source;
  private final boolean skipsBroken;
  private final Job job;
  private final TextRules rules;
  private final LanguageMix languages;
  private final Queue<RecordBatch> readAhead = new ArrayDeque<>();
  private final @Nullable BatchTokenizer[] tokenizers;
  private final long maxWordsPerWorker;
  private final AtomicReference<RatingScale> scale = new AtomicReference<>(RatingScale.STARS);
  private final BlockWriter writer;
  private final Fingerprints fingerprints = new Fingerprints();
  private final RecordCounts tally = new RecordCounts();
  private final HeapGuard guard = new HeapGuard();
  private boolean drained;
  private boolean roundOver;

  private CorpusEncoder(
      ReviewSource source,
      boolean skipsBroken,
      @Nullable TextRules given,
      @Nullable LanguageMix known,
      CorpusStorage storage,
      Job job) {
    this.source = source;
    this.skipsBroken = skipsBroken;
    this.job = job;
    readBatch();
    rules = given != null ? given : TextRules.of(LanguageMix.mainOf(firstTexts()));
    languages = known != null ? known : new LanguageMix(rules, given != null);
    int workers = job.workers().threads();
    tokenizers = new BatchTokenizer[drained ? Math.min(workers, readAhead.size()) : workers];
    maxWordsPerWorker = HeapShare.WORKERS.bytes() / BYTES_PER_WORKER_WORD / tokenizers.length;
    writer = new BlockWriter(Tokenizers.of(rules).newVocabulary(), storage, scale::get);
  }

  /** Returns how many threads a read can put to use. */
  public static int maxThreads() {
    return HeapShare.WORKERS.fitting(BYTES_PER_WORKER, MAX_THREADS);
  }

  /** Reads all of {@code source}; null {@code rules} are those of the language that it is in. */
  public static StoredCorpus encode(
      ReviewSource source,
      ReadOptions options,
      @Nullable TextRules rules,
      CorpusStorage storage,
      Job job)
      throws IOException {
    try {
      StoredCorpus corpus =
          new CorpusEncoder(source, options.skipBrokenRecords(), rules, null, storage, job)
              .read(options, storage);
      // The first rows may have misled, and a stream cannot be read twice; but the text was kept.
      LanguageMix revised = corpus.shared.languages().revised();
      return revised == null
          ? corpus
          : recode(corpus, null, revised.rules(corpus.rules()), revised, job);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (OutOfMemoryError e) {
      throw HeapGuard.exhausted(e);
    }
  }

  /** Tokenises a corpus's reviews in one language, or else all of them, into the same storage. */
  static StoredCorpus recode(
      StoredCorpus corpus,
      @Nullable Language wanted,
      TextRules rules,
      LanguageMix languages,
      Job job)
      throws IOException {
    StoredCorpus.Shared old = corpus.shared;
    CorpusEncoder encoder =
        new CorpusEncoder(
            new StoredReviews(corpus, wanted), false, rules, languages, old.storage(), job);
    if (wanted == null) {
      encoder.tally.addLeftOut(old.summary());
    }
    encoder.run();
    return encoder.corpus(old.scale(), old.notes(), old.fields(), old.keptFields(), old.storage());
  }

  private RecordBatch readBatch() {
    RecordBatch batch = new RecordBatch(source);
    drained = batch.last;
    readAhead.add(batch);
    return batch;
  }

  private List<String> firstTexts() {
    List<String> texts = new ArrayList<>();
    for (RecordBatch batch = readAhead.element(); ; batch = readBatch()) {
      batch.parse();
      for (RawReview review : batch.reviews) {
        texts.add(review.text());
        if (texts.size() == SAMPLE_TEXTS) {
          return texts;
        }
      }
      if (drained || batch.isHuge() || readAhead.size() == SAMPLE_BATCHES) {
        return texts;
      }
    }
  }

  /**
   * Usually one round of work takes the whole source. A huge batch ends its round, so that no
   * second one joins it on the heap, and a source that stays on this thread is read between rounds.
   */
  private void run() throws IOException {
    while (!drained || !readAhead.isEmpty()) {
      while (source.staysOnCallingThread()
          && !drained
          && readAhead.size() < BATCHES_PER_ROUND * tokenizers.length
          && readAhead.stream().noneMatch(RecordBatch::isHuge)) {
        readBatch();
      }
      roundOver = false;
      job.workers().run(tokenizers.length, this);
    }
    source.endCheck().run();
    tally.dates.requireClear();
    writer.flush();
  }

  @Override
  public @Nullable RecordBatch next(int worker) {
    if (roundOver) {
      return null;
    }
    if (readAhead.isEmpty() && !drained && !source.staysOnCallingThread()) {
      readBatch();
    }
    RecordBatch batch = readAhead.poll();
    roundOver = batch != null && batch.isHuge();
    return batch;
  }

  @Override
  public void compute(int worker, RecordBatch batch) {
    batch.tokenize(tokenizerOf(worker), languages.empty());
  }

  private BatchTokenizer tokenizerOf(int worker) {
    BatchTokenizer tokenizer = tokenizers[worker];
    if (tokenizer == null) {
      tokenizer = new BatchTokenizer(Tokenizers.of(rules));
      tokenizers[worker] = tokenizer;
    }
    return tokenizer;
  }

  @Override
  public void merge(int worker, RecordBatch batch) {
    BatchTokenizer tokenizer = tokenizerOf(worker);
    try {
      append(batch, tokenizer);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (batch.isHuge() || tokenizer.vocabulary().size() > maxWordsPerWorker) {
      tokenizers[worker] = null;
    }
    job.onProgress(new Progress("reading", tally.reviews(), batch.last ? tally.reviews() : 0));
  }

  private void append(RecordBatch batch, BatchTokenizer tokenizer) throws IOException {
    if (!batch.broken.isEmpty() && !skipsBroken) {
      throw batch.broken.get(0);
    }
    if (batch.failure != null) {
      throw batch.failure;
    }
    tally.addLeftOut(batch);
    languages.addAll(Objects.requireNonNull(batch.languages));
    writer.texts.add(batch.texts);
    Block block = tokenizer.takeInto(writer.vocabulary);
    for (int i = 0; i < batch.reviews.size(); i++) {
      RawReview review = batch.reviews.get(i);
      boolean duplicate = !fingerprints.add(block.fingerprint(i), block.rated(i));
      tally.add(review, batch.shards.get(i), duplicate);
      writer.add(block, i, duplicate, review.length());
    }
    guard.check(writer.vocabulary, fingerprints, tally);
  }

  private StoredCorpus read(ReadOptions options, CorpusStorage storage) throws IOException {
    run();
    return corpus(
        options.scale() != null ? options.scale() : tally.scale(source.scale(), options.cuts()),
        options.notes(),
        options.ignoreRatings() ? List.of() : source.fields(),
        options.kept().names().isEmpty() ? tally.fields() : options.kept().names(),
        storage);
  }

  private StoredCorpus corpus(
      RatingScale told,
      ReadNotes notes,
      List<String> fields,
      List<String> kept,
      CorpusStorage storage) {
    scale.set(told);
    StoredCorpus.Shared shared =
        new StoredCorpus.Shared(
            rules,
            told,
            tally.summary(told, notes, rules.language(), languages.counts()),
            notes,
            languages,
            fields,
            kept,
            tally.dates.hasMonthsFirst(),
            writer.texts,
            storage,
            job.settings());
    return new StoredCorpus(
        shared, writer.vocabulary, new int[0], writer.counts, writer.blocks, /* isView= */ false);
  }
}
