/** Finding words, negated words and phrases among tokens. Not API. */
@NullMarked
package dev.lexicon.core.internal.term;

import org.jspecify.annotations.NullMarked;
