/** Scoring a whole export, and finding its dates and products. */
@NullMarked
package dev.lexicon.core.rows;

import org.jspecify.annotations.NullMarked;
