/** The report, and the tools for correcting and exporting a lexicon. */
@NullMarked
package dev.lexicon.benchmarks.report;

import org.jspecify.annotations.NullMarked;
