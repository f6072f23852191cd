/** Timings of the public entry points. */
@NullMarked
package dev.lexicon.benchmarks.api;

import org.jspecify.annotations.NullMarked;
