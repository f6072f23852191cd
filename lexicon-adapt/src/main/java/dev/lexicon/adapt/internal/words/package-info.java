/** A corpus as bags of single words, which is how the published methods see it. Not API. */
@NullMarked
package dev.lexicon.adapt.internal.words;

import org.jspecify.annotations.NullMarked;
