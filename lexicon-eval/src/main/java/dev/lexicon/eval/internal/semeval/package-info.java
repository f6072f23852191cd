/** SemEval's aspect-based sentiment files, and the word counting of a paper on them. */
@NullMarked
package dev.lexicon.eval.internal.semeval;

import org.jspecify.annotations.NullMarked;
