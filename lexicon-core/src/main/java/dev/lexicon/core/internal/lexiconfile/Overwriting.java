package dev.lexicon.core.internal.lexiconfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.internal.lexiconfile.Edit.Kind;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.text.TextRules;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Stops a save that would destroy somebody's work. */
public final class Overwriting {
  private static final int MAX_NAMED = 3;
  private static final String OVERWRITE = "delete the file, or save with overwrite(file)";

  private Overwriting() {}

  /** Throws unless a lexicon can replace {@code file} with nothing lost. */
  public static void checkLexicon(Path file, Contents next) throws IOException {
    if (holdsNothing(file)) {
      return;
    }
    Contents old;
    try {
      old = LexiconFiles.readIfOurs(file);
    } catch (FileFormatException e) {
      throw unreadable(file, e);
    }
    if (old == null) {
      checkList(file, next);
      return;
    }
    checkEdits(file, old, next);
    checkMissingRows(file, old, next);
  }

  /** Throws unless some aspects can replace {@code file} with nothing lost. */
  public static void checkAspects(Path file, AspectFile next) throws IOException {
    if (holdsNothing(file)) {
      return;
    }
    Set<Edit> lost;
    try {
      lost = AspectReader.read(file).allEdits();
    } catch (FileFormatException e) {
      throw unreadable(file, e);
    }
    lost.removeAll(next.allEdits());
    next.table().rows().forEach(row -> lost.remove(AspectFile.correction(row)));
    refuseToLose(file, lost, "discover with prior(Aspects.read(file))");
  }

  private static IOException unreadable(Path file, FileFormatException cause) {
    return refusal(
        file,
        "it may hold edits, but cannot be read ("
            + cause.getMessage()
            + "). Mend it, or to discard it, "
            + OVERWRITE,
        cause);
  }

  private static void checkEdits(Path file, Contents old, Contents next) throws IOException {
    Set<Edit> held = next.edits().all(next.entries(), next.removed());
    SettingRows.values(next.rules(), next.formula())
        .forEach((name, value) -> held.add(new Edit(Kind.SETTING, name, value)));
    Set<String> decided =
        held.stream()
            .filter(edit -> edit.kind() == Kind.CORRECTION)
            .map(Edit::subject)
            .collect(toSet());
    Predicate<Edit> clashes =
        edit -> edit.kind() == Kind.CORRECTION && decided.contains(edit.subject());
    Set<Edit> lost = old.edits().all(old.entries(), old.removed());
    lost.removeIf(edit -> held.contains(edit) || edit.kind() == Kind.MISSING_ROWS);
    if (!old.edits().correctedByHand()) {
      lost.removeIf(clashes); // A program may change its mind.
    }
    // A learner's own corrections would beat those of its prior.
    refuseToLose(
        file,
        lost,
        (lost.stream().anyMatch(clashes) ? "" : "learn with prior(Lexicon.read(file)), or ")
            + "write lexicon.withEditsOf(Lexicon.read(file))");
  }

  /** A file cannot say which rows it has lost, so any term that it lacks may be one of them. */
  private static void checkMissingRows(Path file, Contents old, Contents next) throws IOException {
    long missing =
        old.edits().seen().stream()
            .filter(edit -> edit.kind() == Kind.MISSING_ROWS)
            .mapToLong(edit -> Long.parseLong(edit.value()))
            .sum();
    if (missing == 0) {
      return;
    }
    Set<String> known = new HashSet<>(old.removed());
    old.entries().forEach(entry -> known.add(entry.term()));
    List<String> suspects =
        next.entries().stream()
            .filter(entry -> !entry.pinned() && !known.contains(entry.term()))
            .sorted(comparing(Entry::kind).thenComparingLong(entry -> -entry.support()))
            .map(Entry::term)
            .toList();
    long ruledOut = next.removed().stream().filter(term -> !known.contains(term)).count();
    if (missing > ruledOut && !suspects.isEmpty()) {
      throw refusal(
          file,
          "it has "
              + counted(missing, "deleted or renamed row")
              + ", which writing may bring back among "
              + counted(suspects.size(), "new term")
              + firstOf(suspects)
              + ". To keep a term out, add a row with it and \"remove\" as the polarity, and learn"
              + " with prior(Lexicon.read(file)). To accept the new terms, save with overwrite(file)",
          null);
    }
  }

  /** Of other files, only a bare list that the lexicon holds in full is safe to replace. */
  private static void checkList(Path file, Contents next) throws IOException {
    Set<Edit> held = next.edits().all(pinned(next.entries()), next.removed());
    if (!held.containsAll(table(file, "lexicon", next.rules()))) {
      throw otherFile(file, "lexicon", null);
    }
  }

  /** Throws unless corrections with these edits can replace {@code file} with nothing lost. */
  public static void checkCorrections(Path file, Set<Edit> held) throws IOException {
    if (!holdsNothing(file)) {
      Set<Edit> lost = table(file, "corrections", TextRules.english());
      Set<Edit> known = respelled(held, TextRules.english());
      refuseToLose(
          file,
          lost.stream().filter(edit -> !known.contains(edit)).toList(),
          "write corrections.and(Corrections.read(file))");
    }
  }

  private static Set<Edit> table(Path file, String what, TextRules rules) throws IOException {
    try (TextInput input = TextInput.open(file, UTF_8)) {
      TermRows rows = TermRows.ofCorrections(input);
      return respelled(rows.edits().all(pinned(rows.entries()), rows.removed()), rules);
    } catch (FileFormatException e) {
      throw otherFile(file, what, e);
    }
  }

  private static List<Entry> pinned(List<Entry> entries) {
    return entries.stream().map(entry -> entry.withPinned(true)).toList();
  }

  private static Set<Edit> respelled(Set<Edit> edits, TextRules rules) {
    Set<Edit> respelled = new HashSet<>();
    for (Edit edit : edits) {
      boolean ofTerm = edit.kind() == Kind.CORRECTION || edit.kind() == Kind.CELL;
      respelled.add(
          ofTerm
              ? new Edit(edit.kind(), Terms.normalise(edit.subject(), rules), edit.value())
              : edit);
    }
    return respelled;
  }

  /** A placeholder, such as an empty temporary file, has no second line and no second cell. */
  private static boolean holdsNothing(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return true;
    }
    return Files.size(file) < 100
        && Files.readString(file, ISO_8859_1).strip().matches("[\\p{Alpha} ]*");
  }

  private static void refuseToLose(Path file, Collection<Edit> lost, String howToKeep)
      throws IOException {
    if (lost.isEmpty()) {
      return;
    }
    StringJoiner kinds = new StringJoiner("; ");
    lost.stream()
        .collect(groupingBy(Edit::kind, TreeMap::new, toList()))
        .forEach((kind, edits) -> kinds.add(describe(kind, edits)));
    throw refusal(
        file,
        "writing would destroy its edits: "
            + kinds
            + (lost.stream().allMatch(edit -> edit.kind() == Kind.UNTRACED)
                ? ""
                : ". To keep them, " + howToKeep)
            + ". To discard them, "
            + OVERWRITE,
        null);
  }

  private static String describe(Kind kind, List<Edit> edits) {
    List<String> subjects =
        edits.stream().map(Edit::subject).filter(subject -> !subject.isEmpty()).sorted().toList();
    if (kind == Kind.UNTRACED) {
      return String.join("; ", subjects);
    }
    return counted(edits.size(), kind.noun) + (subjects.isEmpty() ? "" : firstOf(subjects));
  }

  private static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  private static String firstOf(List<String> names) {
    return names.stream()
        .limit(MAX_NAMED)
        .collect(joining(", ", " (", names.size() > MAX_NAMED ? ", ...)" : ")"));
  }

  private static IOException otherFile(Path file, String what, @Nullable Exception cause) {
    return refusal(
        file,
        "it holds something other than a saved "
            + what
            + " file, which writing would destroy. Choose another name, or to replace it, "
            + OVERWRITE,
        cause);
  }

  private static IOException refusal(Path file, String reason, @Nullable Exception cause) {
    IOException refusal = new FileAlreadyExistsException(file.toString(), null, reason);
    refusal.initCause(cause);
    return refusal;
  }
}
