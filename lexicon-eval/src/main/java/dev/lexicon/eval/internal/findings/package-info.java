/** Passes over a corpus that gather what the report shows, in memory that does not grow with it. */
@NullMarked
package dev.lexicon.eval.internal.findings;

import org.jspecify.annotations.NullMarked;
