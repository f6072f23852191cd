package dev.lexicon.core.internal.lexiconfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** A digest of everything that a score depends on. Never to change: people have recorded them. */
public final class Fingerprint {
  private final MessageDigest digest;

  private Fingerprint() {
    try {
      digest = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JVM has SHA-256", e);
    }
  }

  /** Returns the SHA-256, in hex. */
  public static String of(Contents contents) {
    Fingerprint print = new Fingerprint();
    print.settings(contents.rules(), contents.formula());
    print.polarities(contents.entries());
    List<Entry> cues = contents.entries().stream().filter(entry -> !entry.isOpinion()).toList();
    boolean fitted = contents.formula().kind() == Formula.Kind.FITTED;
    for (Entry cue : cues) {
      if (!fitted || cue.subjectivity() != 0) {
        print.row(Syntax.CUE, cue.term(), Syntax.number(cue.subjectivity()));
      }
    }
    if (fitted || !cues.isEmpty()) { // Only cues are overruled by corrections.
      print.row();
      print.polarities(contents.entries().stream().filter(Entry::pinned).toList());
      for (String term : contents.removed()) {
        print.row(quoted(Syntax.escapeTerm(term)), Syntax.REMOVE);
      }
    }
    return HexFormat.of().formatHex(print.digest.digest());
  }

  /** A setting or list that is off is left out, so that a new one changes no fingerprint. */
  private void settings(TextRules rules, Formula formula) {
    Map<String, String> values = SettingRows.values(rules, formula);
    Formula plain =
        new Formula(formula.kind(), formula.scale(), formula.negation(), formula.neutralBand());
    setting(Syntax.FORMULA, values);
    for (String name :
        formula.equals(plain) ? SettingRows.NUMBERS.subList(0, 3) : SettingRows.NUMBERS) {
      setting(name, values);
    }
    row(Syntax.TEXT_RULES, Integer.toString(TextRules.VERSION));
    setting(Syntax.LANGUAGE, values);
    for (WordList list : WordList.values()) {
      if (list.affectsScores() && (!list.isOptional() || !rules.words(list).isEmpty())) {
        setting(SettingRows.name(list), values);
      }
    }
  }

  private void setting(String name, Map<String, String> values) {
    row(name, quoted(values.getOrDefault(name, "")));
  }

  private void polarities(List<Entry> entries) {
    for (Entry entry : entries) {
      row(quoted(Syntax.escapeTerm(entry.term())), Syntax.number(entry.polarity()));
    }
  }

  private static String quoted(String cell) {
    return cell.contains(",") || cell.contains(";") ? '"' + cell + '"' : cell;
  }

  private void row(String... cells) {
    digest.update((String.join("\t", cells) + '\n').getBytes(UTF_8));
  }
}
