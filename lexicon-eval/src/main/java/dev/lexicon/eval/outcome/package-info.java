/** What learning gained: in accuracy, and in one sentence. */
@NullMarked
package dev.lexicon.eval.outcome;

import org.jspecify.annotations.NullMarked;
