/** The two published methods: their tables, and SedLex's speed. */
@NullMarked
package dev.lexicon.benchmarks.papers;

import org.jspecify.annotations.NullMarked;
