/** The lexicon file. Not API. */
@NullMarked
package dev.lexicon.core.internal.store;

import org.jspecify.annotations.NullMarked;
