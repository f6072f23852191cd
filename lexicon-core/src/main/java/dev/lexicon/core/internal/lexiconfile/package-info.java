/** The lexicon file. Not API. */
@NullMarked
package dev.lexicon.core.internal.lexiconfile;

import org.jspecify.annotations.NullMarked;
