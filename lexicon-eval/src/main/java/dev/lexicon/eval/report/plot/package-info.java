/** The report's plots, as inline SVG. */
@NullMarked
package dev.lexicon.eval.report.plot;

import org.jspecify.annotations.NullMarked;
