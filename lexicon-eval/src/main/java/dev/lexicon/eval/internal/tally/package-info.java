/** Counts of complaints by aspect, group and period, and the statistics on them. */
@NullMarked
package dev.lexicon.eval.internal.tally;

import org.jspecify.annotations.NullMarked;
