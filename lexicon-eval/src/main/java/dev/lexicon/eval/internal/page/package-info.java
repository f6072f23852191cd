/** The sections of the report. */
@NullMarked
package dev.lexicon.eval.internal.page;

import org.jspecify.annotations.NullMarked;
