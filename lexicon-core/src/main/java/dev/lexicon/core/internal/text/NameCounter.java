package dev.lexicon.core.internal.text;

import dev.lexicon.core.internal.text.NameEvidence.Use;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntUnaryOperator;

/** Collects the {@link NameEvidence} of a batch of texts. For one thread. */
@SuppressWarnings("EnumOrdinal") // Indexes counts that are never stored.
public final class NameCounter {
  private static final int ARTICLE = 1;
  private static final int TITLE = 2;
  private static final int VERB = 4;

  /** An article may stand before an adjective: "das alte Zimmer". */
  private static final int ARTICLE_REACH = 2;

  private final Tokenizer rules;
  private final Vocabulary vocabulary;
  private final IntArrayList roles = new IntArrayList();

  /** Pairs of an id and the ordinal of its use. */
  private final IntArrayList uses = new IntArrayList();

  /** Prepares for the texts that are encoded with a vocabulary. */
  public NameCounter(Tokenizer rules, Vocabulary vocabulary) {
    this.rules = rules;
    this.vocabulary = vocabulary;
  }

  /** Notes how a text uses capitals. */
  public void add(Tokens text) {
    while (roles.size() < vocabulary.size()) {
      String word = vocabulary.word(roles.size());
      roles.add(
          (rules.articles.contains(word) ? ARTICLE : 0)
              | (rules.titles.contains(word) ? TITLE : 0)
              | (rules.nameVerbs.contains(word) ? VERB : 0));
    }
    Capitals capitals = text.capitals();
    for (int i = 0; i < capitals.size(); i++) {
      uses.add(text.ids()[capitals.token(i)]);
      uses.add(use(text, capitals.token(i), capitals.kind(i)).ordinal());
    }
  }

  private Use use(Tokens text, int token, Capitals.Kind kind) {
    if (kind == Capitals.Kind.SHOUT) {
      return Use.UNCLEAR;
    }
    if (has(text, token - 1, TITLE)
        || (has(text, token - 2, TITLE) && text.ids()[token - 1] == Vocabulary.BOUNDARY)) {
      return Use.NAME;
    }
    if (kind == Capitals.Kind.FIRST || kind == Capitals.Kind.TITLE) {
      return kind == Capitals.Kind.FIRST && has(text, token + 1, VERB) ? Use.SUBJECT : Use.UNCLEAR;
    }
    for (int back = 1; back <= ARTICLE_REACH; back++) {
      if (has(text, token - back, ARTICLE)) {
        return Use.ANY;
      }
    }
    return rules.articles.isEmpty() ? Use.NAME : Use.BARE_NOUN;
  }

  private boolean has(Tokens text, int token, int role) {
    return token >= 0 && token < text.size() && (roles.getInt(text.ids()[token]) & role) != 0;
  }

  /**
   * Ends the batch, and adds what it showed to a vocabulary's evidence.
   *
   * @param tokens all of the batch, in that vocabulary's ids
   * @param newIds gives that vocabulary's id for one of this counter's
   */
  public void takeInto(Vocabulary target, int[] tokens, IntUnaryOperator newIds) {
    NameEvidence evidence = target.names();
    evidence.reserve(target.size());
    for (int id : tokens) {
      evidence.note(id, Use.ANY.ordinal());
    }
    for (int i = 0; i < uses.size(); i += 2) {
      if (uses.getInt(i + 1) != Use.ANY.ordinal()) {
        evidence.note(newIds.applyAsInt(uses.getInt(i)), uses.getInt(i + 1));
      }
    }
    uses.clear();
  }
}
