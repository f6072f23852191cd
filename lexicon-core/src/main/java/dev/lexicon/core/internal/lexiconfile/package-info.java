/** The lexicon file and the aspects file, which share their reading and writing. Not API. */
@NullMarked
package dev.lexicon.core.internal.lexiconfile;

import org.jspecify.annotations.NullMarked;
