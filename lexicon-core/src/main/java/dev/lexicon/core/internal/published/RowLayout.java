package dev.lexicon.core.internal.published;

import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.layout.Layout;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The published layouts in which each row stands alone, in the order in which they are tried. */
enum RowLayout {
  MPQA(Layout.MPQA) {
    @Override
    boolean matches(ListRow row) {
      return row.cell(0).startsWith("type=") && row.cell(0).contains(" word1=");
    }

    @Override
    void read(ListRow row, TermMerger terms) throws FileFormatException {
      double strength = field(row, "type").equals("strongsubj") ? 1 : 0.5;
      double sign =
          switch (field(row, "priorpolarity")) {
            case "positive", "weakpos", "strongpos" -> 1;
            case "negative", "weakneg", "strongneg" -> -1;
            case "neutral", "both" -> 0;
            default -> throw row.error("priorpolarity is not positive, negative, neutral or both");
          };
      terms.add(row, field(row, "word1").replace('_', ' '), sign * strength, 1);
    }
  },

  SENTIWORDNET(Layout.SENTIWORDNET) {
    @Override
    boolean matches(ListRow row) {
      return row.cell(0).length() == 1
          && row.isNumber(1)
          && row.isNumber(2)
          && row.isNumber(3)
          && row.cell(4).contains("#");
    }

    @Override
    void read(ListRow row, TermMerger terms) throws FileFormatException {
      boolean closingMark = row.cell(0).isEmpty() && row.cell(4).equals("#");
      if (!closingMark) {
        addSenses(row, 4, (row.scaled(2, 1) - row.scaled(3, 1)), terms);
      }
    }
  },

  QWN_PPV(Layout.QWN_PPV) {
    @Override
    boolean matches(ListRow row) {
      return SYNSET.matcher(row.cell(0)).matches() && row.cell(2).contains("#");
    }

    @Override
    void read(ListRow row, TermMerger terms) throws FileFormatException {
      addSenses(row, 2, Labels.sign(row, 1), terms);
    }
  },

  SENTIWORDS(Layout.SENTIWORDS) {
    @Override
    boolean matches(ListRow row) {
      return LEMMA.matcher(row.cell(0)).matches() && row.isNumber(1);
    }

    @Override
    void read(ListRow row, TermMerger terms) throws FileFormatException {
      Matcher lemma = LEMMA.matcher(row.cell(0));
      if (!lemma.matches()) {
        throw row.expected("lemma#pos", 0);
      }
      terms.add(row, lemma.group(1).replace('_', ' '), row.scaled(1, 1), 1);
    }
  },

  VADER(Layout.VADER) {
    @Override
    boolean matches(ListRow row) {
      return row.isNumber(1) && row.isNumber(2) && row.cell(3).startsWith("[");
    }

    @Override
    void read(ListRow row, TermMerger terms) throws FileFormatException {
      terms.add(row, row.cell(0), row.scaled(1, 4), 1);
    }
  },

  NRC(Layout.NRC) {
    @Override
    boolean matches(ListRow row) {
      return row.size() == 4
          && row.isNumber(1)
          && COUNT.matcher(row.cell(2)).matches()
          && COUNT.matcher(row.cell(3)).matches();
    }

    @Override
    void read(ListRow row, TermMerger terms) throws FileFormatException {
      // The score is a log odds ratio, so this is 2p - 1.
      double polarity = Math.tanh(row.number(1) / 2);
      String key = row.cell(0);
      String term = key.replace("_NEGFIRST", "").replace("_NEG", "");
      if (key.equals(term)) {
        terms.add(row, term, polarity, 1);
      } else if (key.contains(" ") && !key.substring(0, key.indexOf(' ')).contains("_NEG")) {
        terms.add(row, term, polarity, 1); // The phrase holds its own negator: "not good_NEGFIRST".
      } else {
        terms.addNegated(row, term, polarity, /* standIn= */ !key.contains("_NEGFIRST"));
      }
    }
  },

  NRC_EMOTION(Layout.NRC_EMOTION) {
    @Override
    boolean matches(ListRow row) {
      return row.size() == 3
          && EMOTION.matcher(row.cell(1)).matches()
          && row.cell(2).matches("[01]");
    }

    @Override
    void read(ListRow row, TermMerger terms) throws FileFormatException {
      if (row.number(2) != 0 && Labels.isLabel(row, 1)) {
        terms.add(row, row.cell(0), Labels.sign(row, 1), 1);
      }
    }
  },

  AFINN(Layout.AFINN) {
    @Override
    boolean matches(ListRow row) {
      return row.size() == 2 && row.isNumber(1);
    }

    @Override
    void read(ListRow row, TermMerger terms) throws FileFormatException {
      terms.add(row, row.cell(0), row.scaled(1, 5), 1);
    }
  };

  private static final Pattern SYNSET = Pattern.compile("\\d{8}-[anrsv]");
  private static final Pattern LEMMA = Pattern.compile("(.+)#[anrsv]");
  private static final Pattern SENSE = Pattern.compile("([^ #]++)#([1-9]\\d{0,3}),? *");
  private static final Pattern COUNT = Pattern.compile("\\d+");
  private static final Pattern EMOTION =
      Pattern.compile(
          "anger|anticipation|disgust|fear|joy|negative|positive|sadness|surprise|trust");

  final Layout layout;

  RowLayout(Layout layout) {
    this.layout = layout;
  }

  /** Whether the row has this layout's shape. */
  abstract boolean matches(ListRow row);

  abstract void read(ListRow row, TermMerger terms) throws FileFormatException;

  private static void addSenses(ListRow row, int column, double polarity, TermMerger terms)
      throws FileFormatException {
    String senses = row.cell(column);
    Matcher sense = SENSE.matcher(senses);
    int from = 0;
    do {
      if (!sense.region(from, senses.length()).lookingAt()) {
        throw row.expected("terms with sense numbers, such as able#1,", column);
      }
      double weight = 1.0 / Integer.parseInt(sense.group(2));
      terms.add(row, sense.group(1).replace('_', ' '), polarity, weight);
      from = sense.end();
    } while (from < senses.length());
  }

  private static String field(ListRow row, String name) throws FileFormatException {
    String fields = " " + row.cell(0) + " ";
    int at = fields.indexOf(" " + name + "=");
    if (at < 0) {
      throw row.error("expected a field " + name + "=");
    }
    int from = at + name.length() + 2;
    return fields.substring(from, fields.indexOf(' ', from));
  }
}
