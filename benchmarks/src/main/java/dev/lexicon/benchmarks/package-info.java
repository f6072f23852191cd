/** The commands that write the manual's timings and accuracy tables. */
@NullMarked
package dev.lexicon.benchmarks;

import org.jspecify.annotations.NullMarked;
