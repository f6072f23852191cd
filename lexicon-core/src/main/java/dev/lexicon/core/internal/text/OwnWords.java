package dev.lexicon.core.internal.text;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Takes the quotations, signature and disclaimer out of an e-mail whose language is not known. */
public final class OwnWords {
  private static final MailParts IN_ANY_LANGUAGE = inAnyLanguage();

  private OwnWords() {}

  /** Turns those parts into spaces. */
  public static String of(String text) {
    char[] chars = text.concat(" ").toCharArray();
    IN_ANY_LANGUAGE.blankOut(chars, text.length());
    return new String(chars);
  }

  private static MailParts inAnyLanguage() {
    List<Map<String, List<String>>> all = new ArrayList<>();
    for (String language : LanguageData.LANGUAGES) {
      all.add(LanguageData.read(OwnWords.class, language + ".txt"));
    }
    return new MailParts(
        ">",
        joined(all, "reply-headers"),
        joined(all, "sign-offs"),
        joined(all, "disclaimers"),
        joined(all, "stop-words"));
  }

  private static Set<String> joined(List<Map<String, List<String>>> all, String list) {
    Set<String> items = new HashSet<>();
    for (Map<String, List<String>> lists : all) {
      items.addAll(lists.getOrDefault(list, List.of()));
    }
    return items;
  }
}
