/** The sections of the report. */
@NullMarked
package dev.lexicon.eval.report.page;

import org.jspecify.annotations.NullMarked;
