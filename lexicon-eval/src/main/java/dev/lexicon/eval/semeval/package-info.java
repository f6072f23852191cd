/** Reads SemEval's aspect-based sentiment files. Not API. */
@NullMarked
package dev.lexicon.eval.semeval;

import org.jspecify.annotations.NullMarked;
