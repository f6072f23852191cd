/** The HTML report on a lexicon. */
@NullMarked
package dev.lexicon.eval.report;

import org.jspecify.annotations.NullMarked;
