package dev.lexicon.core.internal.corpus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * The reviews' original text, in pages. Like a String it takes one byte a char or two, which is
 * quicker than UTF-8 and keeps the half emoji of a cut-off text. Thread-safe once filled.
 */
final class TextStore {
  /** Texts being collected: each is its length and its bytes, or minus its length and its chars. */
  static final class Page {
    private ByteBuffer bytes;
    private int texts;

    Page(int expectedBytes) {
      bytes = ByteBuffer.allocate(expectedBytes);
    }

    void add(String text) {
      byte[] narrow = text.getBytes(ISO_8859_1);
      if (text.equals(new String(narrow, ISO_8859_1))) {
        reserve(narrow.length);
        bytes.putInt(narrow.length).put(narrow);
      } else {
        reserve(2 * text.length());
        bytes.putInt(-2 * text.length()).asCharBuffer().put(text);
        bytes.position(bytes.position() + 2 * text.length());
      }
      texts++;
    }

    private void reserve(int length) {
      int needed = Integer.BYTES + length;
      if (bytes.remaining() < needed) {
        bytes = ByteBuffer.allocate(bytes.capacity() * 3 / 2 + needed).put(bytes.flip());
      }
    }
  }

  private final SpillStore store;
  private final TreeMap<Long, Supplier<byte[]>> pageByFirstReview = new TreeMap<>();
  private final List<Long> blockStarts = new ArrayList<>(List.of(0L));
  private long size;

  TextStore(SpillStore store) {
    this.store = store;
  }

  /** Appends a copy of the page. */
  void add(Page page) {
    if (page.texts == 0) {
      return;
    }
    pageByFirstReview.put(size, store.keep(page.bytes.array(), page.bytes.position()));
    size += page.texts;
  }

  /** Notes that the next block holds so many reviews. */
  void endBlock(int reviews) {
    blockStarts.add(blockStarts.get(blockStarts.size() - 1) + reviews);
  }

  /** Returns the texts of a block's reviews. */
  List<String> ofBlock(int block) {
    long first = blockStarts.get(block);
    long end = blockStarts.get(block + 1);
    List<String> texts = new ArrayList<>();
    long review = first;
    while (review < end) {
      Map.Entry<Long, Supplier<byte[]>> page =
          Objects.requireNonNull(pageByFirstReview.floorEntry(review));
      ByteBuffer bytes = ByteBuffer.wrap(page.getValue().get());
      for (review = page.getKey(); review < end && bytes.hasRemaining(); review++) {
        int length = bytes.getInt();
        if (review >= first) {
          texts.add(
              length < 0
                  ? bytes.asCharBuffer().limit(-length / 2).toString()
                  : new String(bytes.array(), bytes.position(), length, ISO_8859_1));
        }
        bytes.position(bytes.position() + Math.abs(length));
      }
    }
    return texts;
  }
}
