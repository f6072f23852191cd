/** Lays out results as text, Markdown and CSV. Not API. */
@NullMarked
package dev.lexicon.eval.table;

import org.jspecify.annotations.NullMarked;
