package dev.lexicon.eval.internal.semeval;

import dev.lexicon.core.Label;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.io.FileFormatException;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UnsupportedEncodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/** Reads the sentence-level XML of SemEval-2014 task 4, 2015 task 12 and 2016 task 5. */
public final class SemEvalReader extends DefaultHandler {
  private static final int MAX_BYTES = 32 << 20;
  private static final int MAX_DEPTH = 100;

  /** 2014's files hold two annotations of each sentence, which must not be added up. */
  private final List<GoldSentence> byOpinionsOrTerms = new ArrayList<>();

  private final List<GoldSentence> byCategories = new ArrayList<>();
  private final List<Label> opinions = new ArrayList<>();
  private final List<Label> categories = new ArrayList<>();
  private final List<GoldSentence.Span> targets = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private Locator locator = new LocatorImpl();
  private boolean inSentence;
  private boolean inText;

  private SemEvalReader() {}

  /** Returns the sentences that have opinions, and leaves the stream open. */
  public static List<GoldSentence> read(InputStream in, String name) throws IOException {
    return HeapShare.read(name, () -> readWhole(in, name));
  }

  private static List<GoldSentence> readWhole(InputStream in, String name) throws IOException {
    byte[] bytes = in.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw new FileFormatException(
          name, 0, "a SemEval file may hold at most " + (MAX_BYTES >> 20) + " MB");
    }
    SemEvalReader reader = new SemEvalReader();
    try {
      parser().parse(new ByteArrayInputStream(bytes), reader);
    } catch (SAXException | CharConversionException | UnsupportedEncodingException e) {
      int line = e instanceof SAXParseException at ? Math.max(0, at.getLineNumber()) : 0;
      throw new FileFormatException(name, line, "not SemEval XML: " + e.getMessage(), e);
    }
    List<GoldSentence> sentences =
        reader.byOpinionsOrTerms.isEmpty() ? reader.byCategories : reader.byOpinionsOrTerms;
    if (sentences.isEmpty()) {
      throw new FileFormatException(
          name, 0, "no <sentence> holds an <Opinion>, <aspectTerm> or <aspectCategory>");
    }
    return List.copyOf(sentences);
  }

  /** With no DOCTYPE there are no entities, so nothing is fetched or expanded. */
  private static SAXParser parser() {
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      SAXParser parser = factory.newSAXParser();
      parser.setProperty("jdk.xml.maxElementDepth", MAX_DEPTH);
      // From JDK 24 on, each &amp; or &quot; counts against limits of 100,000 (JDK-8343006).
      parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", MAX_BYTES);
      parser.setProperty("jdk.xml.totalEntitySizeLimit", MAX_BYTES);
      return parser;
    } catch (ParserConfigurationException | SAXException e) {
      throw new IllegalStateException("the JDK's XML parser lacks a documented feature", e);
    }
  }

  @Override
  public void setDocumentLocator(Locator locator) {
    this.locator = locator;
  }

  @Override
  public void startElement(String uri, String localName, String element, Attributes attributes)
      throws SAXException {
    switch (element.toLowerCase(Locale.ROOT)) {
      case "sentence" -> {
        Checks.notInterrupted();
        inSentence = true;
        text.setLength(0);
        opinions.clear();
        categories.clear();
        targets.clear();
      }
      case "text" -> inText = true;
      case "opinion", "aspectterm" -> {
        add(attributes, opinions);
        addTarget(attributes, opinions.get(opinions.size() - 1));
      }
      case "aspectcategory" -> add(attributes, categories);
      default -> {}
    }
  }

  @Override
  public void characters(char[] characters, int start, int length) {
    if (inText) {
      text.append(characters, start, length);
    }
  }

  @Override
  public void endElement(String uri, String localName, String element) throws SAXException {
    if (element.equalsIgnoreCase("text")) {
      inText = false;
    } else if (element.equalsIgnoreCase("sentence")) {
      inSentence = false;
      keep(opinions, byOpinionsOrTerms);
      keep(categories, byCategories);
    }
  }

  private void add(Attributes attributes, List<Label> labels) throws SAXException {
    if (!inSentence) {
      throw error("an opinion outside a <sentence>; use the sentence-level files (subtask 1)");
    }
    String polarity = attributes.getValue("polarity");
    labels.add(
        switch (polarity == null ? "" : polarity.strip().toLowerCase(Locale.ROOT)) {
          case "positive" -> Label.POSITIVE;
          case "negative" -> Label.NEGATIVE;
          case "neutral", "conflict" -> Label.NEUTRAL;
          default -> throw error("expected polarity=\"positive\", negative, neutral or conflict");
        });
  }

  /** An opinion with no target has no offsets, or 0 for both. */
  private void addTarget(Attributes attributes, Label label) {
    String from = String.valueOf(attributes.getValue("from")).strip();
    String to = String.valueOf(attributes.getValue("to")).strip();
    if (from.matches("[0-9]{1,9}")
        && to.matches("[0-9]{1,9}")
        && !from.equals(to)
        && !attributes.getValue("polarity").strip().equalsIgnoreCase("conflict")) {
      targets.add(new GoldSentence.Span(Integer.parseInt(from), Integer.parseInt(to), label));
    }
  }

  private void keep(List<Label> labels, List<GoldSentence> sentences) throws SAXException {
    if (labels.isEmpty()) {
      return;
    }
    if (text.isEmpty()) {
      throw error("a <sentence> has opinions but no <text>");
    }
    sentences.add(new GoldSentence(text.toString(), List.copyOf(labels), List.copyOf(targets)));
    labels.clear();
  }

  private SAXParseException error(String problem) {
    return new SAXParseException(problem, locator);
  }
}
