package dev.lexicon.eval.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Headless Chromium, driven by the DevTools protocol over a pipe, so that no port is opened. */
public final class Chromium {
  private static final JsonFactory JSON = new JsonFactory();

  // The protocol uses descriptors 3 and 4, which Java cannot pass on. Chromium refuses to run as
  // root with its sandbox on.
  private static final String LAUNCH =
      "[ \"$(id -u)\" = 0 ] && set -- \"$@\" --no-sandbox; exec \"$@\" 3<&0 4>&1 </dev/null >&2";

  private final Process process;
  private final Path log;
  private final List<Map<String, String>> events = new ArrayList<>();
  private String session = "";
  private int calls;

  private Chromium(Path program, Path folder) throws IOException {
    log = folder.resolve("chromium.log");
    process =
        new ProcessBuilder(
                "sh",
                "-c",
                LAUNCH,
                "sh",
                program.toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--remote-debugging-pipe",
                "--user-data-dir=" + folder.resolve("profile"),
                "about:blank")
            .redirectError(log.toFile())
            .start();
    // Ends a browser that hangs, which ends the read that waits for it.
    var unused =
        process
            .onExit()
            .orTimeout(5, TimeUnit.MINUTES)
            .exceptionally(e -> process.destroyForcibly());
    String target = call("Target.createTarget", "'url':'about:blank'").get("/result/targetId");
    session =
        call("Target.attachToTarget", "'flatten':true,'targetId':'" + target + "'")
            .get("/result/sessionId");
    for (String domain : List.of("Page", "Network", "Runtime", "Log")) {
      call(domain + ".enable", "");
    }
  }

  /** Starts the {@code chromium} on PATH. Without one, the test is skipped, or in CI failed. */
  public static Chromium start(Path folder) throws IOException {
    Optional<Path> program =
        Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
            .map(directory -> Path.of(directory, "chromium"))
            .filter(Files::isExecutable)
            .findFirst();
    if (System.getenv("CI") != null) {
      assertThat(program).as("chromium on PATH, which CI must install").isPresent();
    }
    assumeTrue(program.isPresent(), "chromium is not on PATH");
    return new Chromium(program.orElseThrow(), folder);
  }

  /** Opens a local file in a window so many pixels wide, and waits until it has loaded. */
  public void open(Path file, int width) throws IOException {
    call(
        "Emulation.setDeviceMetricsOverride",
        "'width':" + width + ",'height':900,'deviceScaleFactor':1,'mobile':false");
    events.clear();
    call("Page.navigate", "'url':" + quoted(file.toUri().toString()));
    while (fromEvents("Page.loadEventFired", "/method").isEmpty()) {
      events.add(receive());
    }
  }

  /** Runs a script in the page, and returns its last value as text. */
  public String run(String script) throws IOException {
    Map<String, String> reply = call("Runtime.evaluate", "'expression':" + quoted(script));
    assertThat(reply).doesNotContainKey("/result/exceptionDetails/text");
    return reply.getOrDefault("/result/result/value", "");
  }

  /** Returns every address that the page has asked for. */
  public List<String> requests() {
    return fromEvents("Network.requestWillBeSent", "/params/request/url");
  }

  /** Returns the page's uncaught exceptions and the browser's complaints about it. */
  public List<String> errors() {
    List<String> errors = new ArrayList<>(fromEvents("Log.entryAdded", "/params/entry/text"));
    errors.addAll(
        fromEvents("Runtime.exceptionThrown", "/params/exceptionDetails/exception/description"));
    return errors;
  }

  public void quit() throws IOException, InterruptedException {
    List<ProcessHandle> children = process.descendants().toList();
    process.getOutputStream().close(); // Chromium exits when its pipe closes.
    if (!process.waitFor(20, TimeUnit.SECONDS)) {
      process.destroyForcibly().waitFor();
    }
    children.forEach(ProcessHandle::destroyForcibly);
  }

  private List<String> fromEvents(String method, String path) {
    return events.stream()
        .filter(event -> method.equals(event.get("/method")))
        .map(event -> event.get(path))
        .toList();
  }

  /** Parameters are JSON members, written with single quotes. */
  private Map<String, String> call(String method, String parameters) throws IOException {
    String id = Integer.toString(++calls);
    String target = session.isEmpty() ? "" : ",'sessionId':'" + session + "'";
    String message =
        "{'id':" + id + target + ",'method':'" + method + "','params':{" + parameters + "}}\0";
    process.getOutputStream().write(message.replace('\'', '"').getBytes(UTF_8));
    process.getOutputStream().flush();
    for (Map<String, String> reply = receive(); ; reply = receive()) {
      if (id.equals(reply.get("/id"))) {
        assertThat(reply).doesNotContainKey("/error/message");
        return reply;
      }
      events.add(reply);
    }
  }

  /** Reads one message, as its values by their JSON pointers. */
  private Map<String, String> receive() throws IOException {
    InputStream in = process.getInputStream();
    ByteArrayOutputStream message = new ByteArrayOutputStream();
    for (int next = in.read(); next != 0; next = in.read()) {
      if (next < 0) {
        throw new IOException("Chromium has ended: " + Files.readString(log));
      }
      message.write(next);
    }
    Map<String, String> values = new HashMap<>();
    try (JsonParser parser = JSON.createParser(message.toByteArray())) {
      while (parser.nextToken() != null) {
        if (parser.currentToken().isScalarValue()) {
          values.put(parser.getParsingContext().pathAsPointer().toString(), parser.getText());
        }
      }
    }
    return values;
  }

  private static String quoted(String text) {
    String escaped = new String(JsonStringEncoder.getInstance().quoteAsString(text));
    return "'" + escaped.replace("'", "\\u0027") + "'";
  }
}
