/** A long job as it runs. Scoring never loads this package, and so never loads SLF4J. */
@NullMarked
package dev.lexicon.core.internal.job;

import org.jspecify.annotations.NullMarked;
