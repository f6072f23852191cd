/** Makes the built-in English lexicon. */
@NullMarked
package dev.lexicon.benchmarks.english;

import org.jspecify.annotations.NullMarked;
