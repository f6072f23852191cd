/** Judges any lexicon on gold words, sentences and reviews, and compares lexicons. */
@NullMarked
package dev.lexicon.eval;

import org.jspecify.annotations.NullMarked;
