package dev.lexicon.core.internal.lexiconfile;

import dev.lexicon.core.internal.aspect.AspectRow;
import dev.lexicon.core.internal.aspect.AspectTable;
import dev.lexicon.core.internal.aspect.Grammar;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Everything in an aspects file.
 *
 * @param edits people's notes, and the edits of whatever this was made from
 */
public record AspectFile(AspectTable table, Edits edits) {
  static final String MARKER = "#aspects";
  static final int VERSION = 1;

  /** So many keys stay well inside a spreadsheet's cell. */
  private static final int KEYS_PER_ROW = 250;

  /** Returns a file with other rows, made in knowledge of this one's edits. */
  public AspectFile revised(AspectTable rows) {
    return new AspectFile(rows, new Edits(edits.notes(), Map.of(), allEdits(), false));
  }

  /** Returns every edit that is held or was seen. */
  Set<Edit> allEdits() {
    Set<Edit> all = new HashSet<>(edits.all(List.of(), List.of()));
    for (AspectRow row : table.rows()) {
      if (row.state() != AspectRow.State.LEARNED) {
        all.add(correction(row));
      }
    }
    String lists = AspectTable.checksum(table.lists());
    if (!table.lists().isEmpty()
        && !lists.equals(table.provenance().get(AspectTable.LISTS_AS_MADE))) {
      all.add(new Edit(Edit.Kind.SETTING, "a list of words", lists));
    }
    return all;
  }

  static Edit correction(AspectRow row) {
    return new Edit(
        Edit.Kind.CORRECTION, row.key().strip().replace('\t', '/'), AspectColumns.value(row));
  }

  /** Writes the file, and leaves the stream open. */
  public void write(OutputStream stream) throws IOException {
    TableWriter out = new TableWriter(stream, edits.notes());
    out.opening(MARKER, VERSION, table.provenance());
    out.blankRow();
    out.header(AspectColumns.NAMES);
    for (AspectRow row : table.rows()) {
      out.row(row.key(), AspectColumns.cells(row));
    }
    out.blankRow();
    out.setting(Syntax.LANGUAGE, table.language().toLanguageTag());
    for (String list : Grammar.LISTS) {
      List<String> words = table.lists().get(list);
      if (words != null) {
        out.setting("#" + list, Syntax.escapeText(String.join(" ", words)));
      }
    }
    // By these keys, a row that is later deleted is known to be removed.
    List<String> keys =
        table.rows().stream().filter(row -> !row.isRemoved()).map(AspectFile::savedKey).toList();
    for (int first = 0; first < keys.size(); first += KEYS_PER_ROW) {
      out.setting(
          Syntax.SAVED_ROWS,
          Syntax.escapeText(
              keys.stream().skip(first).limit(KEYS_PER_ROW).collect(Collectors.joining(" "))));
    }
    out.ending();
  }

  /** The checksum shows a rename even where "Replace all" has changed the original too. */
  static String savedKey(AspectRow row) {
    String key =
        row.key().replace("=", "%3D").replace("_", "%5F").replace(' ', '_').replace('\t', '=');
    return row.isPair() ? key : key + "=" + (Originals.checksum(row.aspect()) >>> 16);
  }

  /** Returns the row that a key of {@link Syntax#SAVED_ROWS} stands for, as removed. */
  static AspectRow removal(String savedKey) {
    String[] sides = (savedKey + "=").split("=", -1);
    Arrays.setAll(sides, i -> sides[i].replace('_', ' ').replace("%5F", "_").replace("%3D", "="));
    return new AspectRow(sides[0], sides[1], "", 0, 0, AspectRow.State.REMOVED);
  }
}
