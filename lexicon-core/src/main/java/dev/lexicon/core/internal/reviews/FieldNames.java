package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.Cells;
import java.util.Collection;
import java.util.List;

/** The names that the text, the rating or another field may go by. */
public final class FieldNames {
  /** The rank of a name that is none of them. */
  static final int NO_MATCH = Integer.MAX_VALUE;

  private static final List<String> TEXT =
      words(
          "text reviewtext reviewbody reviewcontent reviewstext review verifiedreviews reviews body"
              + " content comment comments sentence tweet message feedback"
              + " kommentar kommentare bewertungstext rezension rezensionstext texto comentario"
              + " comentarios reseña resena opinión texte commentaire commentaires avis testo"
              + " commento commenti recensione comentário comentários resenha tekst recensie"
              + " commentaar opmerking 评论内容 评价内容 评论 文本 内容");
  private static final List<String> RATING =
      words(
          "rating starrating stars star overall overallrating reviewrating reviewsrating reviewscore"
              + " userrating reviewstars reviewerrating reviewerscore ratingoverall overallscore"
              + " scoreoverall ratings"
              + " label sentiment polarity score recommended recommendation"
              + " votedup liked sterne estrellas étoiles etoiles stelle estrelas sterren 评分 星级"
              + " bewertung puntuación puntuacion valoración valoracion calificación"
              + " calificacion note évaluation voto valutazione punteggio nota avaliação avaliacao"
              + " classificação beoordeling waardering cijfer 打分");

  private static final String KEPT = "field to keep";

  private final String role;
  private final List<String> keys;
  private final List<String> stated;

  private FieldNames(String role, List<String> stated, List<String> usual) {
    this.role = role;
    this.stated = stated;
    this.keys = stated.isEmpty() ? usual : stated.stream().map(Cells::key).toList();
  }

  private static List<String> words(String list) {
    return List.of(list.split(" "));
  }

  static FieldNames text(ReadOptions options) {
    return new FieldNames("text", options.textFields(), TEXT);
  }

  static FieldNames rating(ReadOptions options) {
    String stated = options.ratingField();
    return new FieldNames("rating", stated == null ? List.of() : List.of(stated), RATING);
  }

  static FieldNames date(String stated) {
    return new FieldNames("date", List.of(stated), List.of());
  }

  static FieldNames kept(String stated) {
    return new FieldNames(KEPT, List.of(stated), List.of());
  }

  /** Returns the names of each field that is wanted: one, unless several were stated. */
  List<FieldNames> each() {
    return stated.size() < 2
        ? List.of(this)
        : stated.stream().map(name -> new FieldNames(role, List.of(name), keys)).toList();
  }

  boolean isStated() {
    return !stated.isEmpty();
  }

  /**
   * Returns how good a name is, the best lowest. A note in brackets, "Rating (1-5)", is allowed.
   */
  int rank(String name) {
    if (stated.contains(name)) {
      return -1;
    }
    String key = name.length() > 1_000 ? "" : Cells.key(name);
    if (key.isEmpty()) {
      return NO_MATCH;
    }
    int rank = keys.indexOf(key);
    if (rank >= 0) {
      return rank;
    }
    String plain = Cells.plain(name);
    int bracket = Math.max(plain.indexOf('('), plain.indexOf('['));
    rank = bracket > 0 ? keys.indexOf(Cells.key(plain.substring(0, bracket))) : -1;
    return rank < 0 ? NO_MATCH : keys.size() + rank;
  }

  boolean matches(String name) {
    return rank(name) != NO_MATCH;
  }

  /** Returns whether a name matches only without its note in brackets. */
  boolean hasNote(String name) {
    return rank(name) >= keys.size();
  }

  /** Returns whether a usual name is "score" or a later one, which yield to any other. */
  static boolean isLastResort(String name) {
    // Other languages' names are ordinary words too, even with a note: "Note (optional)".
    String bare = Cells.plain(name).split("[(\\[]", 2)[0];
    return RATING.indexOf(Cells.key(name)) >= RATING.indexOf("score")
        || RATING.indexOf(Cells.key(bare)) >= RATING.indexOf("sterne");
  }

  /** Returns whether a name is one that a part of a text may have too, unlike "stars". */
  static boolean isLabel(String name) {
    return RATING.indexOf(Cells.key(name)) >= RATING.indexOf("label");
  }

  /** Returns whether a stated name is a path through an object, as "a.b" is through "a". */
  boolean liesInside(String object) {
    return stated.stream().anyMatch(s -> Cells.plain(s).startsWith(Cells.plain(object) + "."));
  }

  /** Returns whether a stated name is this path, or a longer one that ends in it. */
  boolean endsIn(String path) {
    return stated.stream().anyMatch(s -> ("." + Cells.plain(s)).endsWith("." + Cells.plain(path)));
  }

  /** Returns the index of the best name, or -1. */
  int best(List<String> names) {
    int best = -1;
    int bestRank = NO_MATCH;
    for (int i = 0; i < names.size(); i++) {
      int rank = rank(names.get(i));
      if (rank < bestRank) {
        best = i;
        bestRank = rank;
      }
    }
    return best;
  }

  /** Returns the start of the message for a field that is not there. */
  String missing() {
    return stated.isEmpty()
        ? "no " + role + " field was recognised"
        : "no field \"" + String.join("\" or \"", stated) + '"';
  }

  /** Returns the message for a field that is not among those {@code found}. */
  String missing(Collection<String> found) {
    return missing() + " among " + list(found) + nameIt();
  }

  /** Returns the message for several fields that fit. */
  String either(Collection<String> fitting) {
    return "the "
        + role
        + " could be "
        + (fitting.size() == 2 ? "either" : "any")
        + " of "
        + list(fitting)
        + nameIt();
  }

  private String nameIt() {
    return "; name the right one with "
        + (role.equals(KEPT) ? "keepFields(...)" : role + "Field(...)")
        + (role.equals("text") ? ", or several with textFields(...)" : "");
  }

  /** Lists field names for a message, without whatever looks more like someone's text. */
  public static String list(Collection<String> names) {
    List<String> shown =
        names.stream()
            .filter(name -> !name.isBlank())
            .limit(50)
            .map(name -> looksLikeName(name) ? name.strip() : "(" + name.length() + " characters)")
            .toList();
    return shown.toString();
  }

  /** Returns whether a cell is short and plain enough to be a column's name. */
  static boolean looksLikeName(String cell) {
    if (cell.length() > 48) {
      return false;
    }
    String name = cell.strip();
    return name.split(" ", -1).length <= 5
        && !name.matches("(?s).*(@|://|www\\.|!|\\.$).*")
        && name.chars().filter(Character::isDigit).count() < 5;
  }
}
