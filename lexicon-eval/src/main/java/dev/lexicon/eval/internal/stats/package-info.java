/** Metrics and resampling over a test set's outcomes. */
@NullMarked
package dev.lexicon.eval.internal.stats;

import org.jspecify.annotations.NullMarked;
