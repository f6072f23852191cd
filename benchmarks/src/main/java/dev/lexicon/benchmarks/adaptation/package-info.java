/** Learning and scoring, beside VADER, fastText and the other classifiers. */
@NullMarked
package dev.lexicon.benchmarks.adaptation;

import org.jspecify.annotations.NullMarked;
