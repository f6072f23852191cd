/** The formats of review files, and what a read found. */
@NullMarked
package dev.lexicon.core.corpus;

import org.jspecify.annotations.NullMarked;
