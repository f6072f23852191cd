/** Lays out results as text, Markdown and CSV. */
@NullMarked
package dev.lexicon.eval.internal.table;

import org.jspecify.annotations.NullMarked;
