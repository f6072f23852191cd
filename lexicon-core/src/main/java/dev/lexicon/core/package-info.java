/** Corpora, lexicons and scoring. */
@NullMarked
package dev.lexicon.core;

import org.jspecify.annotations.NullMarked;
