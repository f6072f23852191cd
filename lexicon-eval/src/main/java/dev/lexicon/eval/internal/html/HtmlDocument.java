package dev.lexicon.eval.internal.html;

import static j2html.TagCreator.*;
import static java.nio.charset.StandardCharsets.UTF_8;

import j2html.Config;
import j2html.rendering.FlatHtml;
import j2html.tags.DomContent;
import j2html.utils.EscapeUtil;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Objects;
import java.util.regex.Pattern;

/** A page that loads nothing, and in which users' text stays text. */
public final class HtmlDocument {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");

  /** Not j2html's global settings, which an application may change. */
  private static final Config ESCAPING =
      Config.defaults()
          .withTextEscaper(text -> EscapeUtil.escape(CONTROL.matcher(text).replaceAll(" ")));

  private HtmlDocument() {}

  /** Returns the page's source. The style sheet and script go in unescaped: never users' text. */
  public static String render(String title, String css, String js, DomContent... content)
      throws IOException {
    // A second defence behind escaping: the page can load nothing, and run only its own script.
    String policy =
        "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-" + hash(js) + "'";
    DomContent head =
        head(
            meta().withCharset("utf-8"),
            meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
            meta().attr("http-equiv", "Content-Security-Policy").withContent(policy),
            title(title),
            style(rawHtml(resource(HtmlDocument.class, "page.css") + css)));
    return each(document(), html(head, body(content).with(script(rawHtml(js)))).withLang("en"))
        .render(FlatHtml.inMemory(ESCAPING))
        .toString();
  }

  /** Returns a style sheet or script that lies beside a class. */
  public static String resource(Class<?> owner, String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
      // A browser hashes the script with plain line feeds, whatever the checkout has.
      return new String(in.readAllBytes(), UTF_8).replace("\r", "");
    }
  }

  private static String hash(String script) {
    try {
      return Base64.getEncoder()
          .encodeToString(MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JVM has SHA-256", e);
    }
  }
}
