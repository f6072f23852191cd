/** The model-labelled lists of opinions that ship with the library. */
@NullMarked
package dev.lexicon.core.internal.lists;

import org.jspecify.annotations.NullMarked;
