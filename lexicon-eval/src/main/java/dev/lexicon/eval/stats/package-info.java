/** Metrics and resampling over a test set's outcomes. Not API. */
@NullMarked
package dev.lexicon.eval.stats;

import org.jspecify.annotations.NullMarked;
