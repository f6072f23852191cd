/** Logistic regression over blocks of rows, wherever they live. Not API. */
@NullMarked
package dev.lexicon.core.internal.fit;

import org.jspecify.annotations.NullMarked;
