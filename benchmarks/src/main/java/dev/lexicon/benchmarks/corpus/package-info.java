/** Reading corpora, and learning from ones that are larger than the heap. */
@NullMarked
package dev.lexicon.benchmarks.corpus;

import org.jspecify.annotations.NullMarked;
