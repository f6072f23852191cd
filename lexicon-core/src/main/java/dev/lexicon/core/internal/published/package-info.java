/** Reads published lexicons and plain term lists. */
@NullMarked
package dev.lexicon.core.internal.published;

import org.jspecify.annotations.NullMarked;
