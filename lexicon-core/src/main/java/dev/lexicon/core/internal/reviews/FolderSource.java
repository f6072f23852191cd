package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.corpus.LeftOut;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder's files in the order of their names: shards, or, in sub-folders such as pos/ and neg/, a
 * review a file.
 */
final class FolderSource implements ReviewSource {
  private static final int MAX_DEPTH = 16;
  private static final Pattern CLUTTER =
      Pattern.compile("\\.|~\\$|_success|_started|_committed|__macosx|thumbs\\.db|desktop\\.ini");

  /** A file, and the label that its folder gives it, if any. */
  private record Member(Path file, @Nullable Rating label) {}

  private final Path folder;
  private final ReadOptions options;
  private final Queue<Member> members = new ArrayDeque<>();
  private final List<EndCheck> endChecks = new ArrayList<>();
  private @Nullable ReviewSource first;
  private @Nullable ReviewSource shard;
  private @Nullable Rating shardLabel;
  private String fileName = "";

  FolderSource(Path folder, ReadOptions options) throws IOException {
    this.folder = folder;
    this.options = options;
    List<Path> entries = list(folder);
    boolean labelled = entries.stream().anyMatch(this::isLabelFolder);
    for (Path entry : entries) {
      if (!labelled) {
        add(entry, null, 0);
      } else if (Files.isDirectory(entry)) {
        Rating label = labelOf(entry);
        if (label == null) {
          throw new FileFormatException(
              entry.toString(),
              0,
              "expected folders named pos, neg, neutral or unsup only; say what another name means with ratingLabels(...)");
        }
        add(entry, options.ignoreRatings() ? Rating.NONE : label, 0);
      } else {
        options.notes().leaveOut(LeftOut.FILES, 1);
      }
    }
    if (members.isEmpty()) {
      throw new FileFormatException(folder.toString(), 0, "the folder holds no files to read");
    }
  }

  private void add(Path path, @Nullable Rating label, int depth) throws IOException {
    if (!Files.isDirectory(path)) {
      members.add(new Member(path, label));
      return;
    }
    if (label == null && isLabelFolder(path)) {
      throw new FileFormatException(
          path.toString(), 0, "labelled folders lie deeper here; read the folder that holds them");
    }
    if (depth == MAX_DEPTH) {
      throw new FileFormatException(
          path.toString(), 0, "folders are nested past the limit of " + MAX_DEPTH);
    }
    for (Path entry : list(path)) {
      add(entry, label, depth + 1);
    }
  }

  private List<Path> list(Path parent) throws IOException {
    try (Stream<Path> entries = Files.list(parent)) {
      return entries
          .filter(entry -> isData(nameOf(entry), options.notes()))
          .sorted(Comparator.comparing(FolderSource::nameOf))
          .toList();
    }
  }

  /** Passes over what systems leave behind, and counts notes and what someone has set aside. */
  static boolean isData(String fileName, ReadNotes notes) {
    String name = fileName.toLowerCase(Locale.ROOT);
    if (CLUTTER.matcher(name).lookingAt()) {
      return false;
    }
    boolean aside = name.startsWith("_") || name.startsWith("readme") || name.startsWith("license");
    notes.leaveOut(LeftOut.FILES, aside ? 1 : 0);
    return !aside;
  }

  private static String nameOf(Path path) {
    return String.valueOf(path.getFileName());
  }

  private @Nullable Rating labelOf(Path folder) {
    Rating rating = options.ratings().parseAnywhere(nameOf(folder));
    return rating == null || rating.isNumber() ? null : rating;
  }

  private boolean isLabelFolder(Path path) {
    Rating label = labelOf(path);
    return label != null && label.isLabel() && Files.isDirectory(path);
  }

  @Override
  public @Nullable UnparsedReview next() throws IOException {
    while (true) {
      if (shard != null) {
        UnparsedReview record = shard.next();
        if (record != null) {
          return shardLabel == null ? record : new ShardReview(record, shardLabel);
        }
        close();
      }
      Member member = members.poll();
      if (member == null) {
        return null;
      }
      fileName =
          folder
              .relativize(member.file())
              .toString()
              .replace(folder.getFileSystem().getSeparator(), "/");
      Rating label = member.label();
      boolean structured =
          options.format() != null
              || FormatRecogniser.byExtension(nameOf(member.file())) != null
              || nameOf(member.file()).endsWith(".zip");
      if (label != null && !structured) {
        options.kept().requireNone(member.file().toString(), "one whole review");
        return new RawReview(wholeText(member.file()), label);
      }
      openShard(member);
    }
  }

  private void openShard(Member member) throws IOException {
    if (Files.size(member.file()) == 0 && !nameOf(member.file()).endsWith(".gz")) {
      return;
    }
    ReviewSource opened = ReviewFiles.open(member.file(), options);
    shard = opened;
    shardLabel = member.label();
    if (first == null) {
      first = opened;
    }
    // Anything can be read as plain lines, so a stray file would otherwise pass for reviews.
    if ((opened instanceof PlainLines) != (first instanceof PlainLines)) {
      throw new FileFormatException(
          member.file().toString(),
          0,
          "the folder mixes plain text with files that have fields; keep only the shards in it");
    }
    endChecks.add(opened.endCheck());
  }

  private String wholeText(Path file) throws IOException {
    try (TextInput input = ReviewFiles.text(file, options)) {
      StringBuilder text = new StringBuilder();
      for (String line = input.readLine(); line != null; line = input.readLine()) {
        input.checkLength((long) text.length() + line.length(), 1);
        text.append(line).append('\n');
      }
      return text.toString().strip();
    }
  }

  @Override
  public long row() {
    return shard == null ? 1 : shard.row();
  }

  @Override
  public @Nullable Original original() {
    return shard == null ? null : shard.original();
  }

  @Override
  public String file() {
    return fileName;
  }

  @Override
  public List<String> fields() {
    return first == null ? List.of() : first.fields();
  }

  @Override
  public @Nullable RatingScale scale() {
    return first == null ? null : first.scale();
  }

  @Override
  public EndCheck endCheck() {
    return () -> {
      for (EndCheck check : endChecks) {
        check.run();
      }
    };
  }

  @Override
  public void close() throws IOException {
    if (shard != null) {
      shard.close();
      shard = null;
    }
  }

  /** A shard's record, which takes its folder's label if it has no rating of its own. */
  private record ShardReview(UnparsedReview record, Rating label) implements UnparsedReview {
    @Override
    public RawReview parse() throws FileFormatException {
      RawReview review = record.parse();
      return review.rating().isPresent() ? review : review.rated(label);
    }

    @Override
    public int length() {
      return record.length();
    }
  }
}
