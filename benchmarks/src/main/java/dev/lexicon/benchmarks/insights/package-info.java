/** How well and how fast the insights find what changed. */
@NullMarked
package dev.lexicon.benchmarks.insights;

import org.jspecify.annotations.NullMarked;
