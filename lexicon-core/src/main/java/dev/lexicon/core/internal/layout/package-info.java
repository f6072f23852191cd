/** Reads published lexicons and plain term lists. */
@NullMarked
package dev.lexicon.core.internal.layout;

import org.jspecify.annotations.NullMarked;
