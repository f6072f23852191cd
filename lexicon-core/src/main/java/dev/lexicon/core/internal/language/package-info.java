/** Telling the language of a text, and the mix of a corpus. */
@NullMarked
package dev.lexicon.core.internal.language;

import org.jspecify.annotations.NullMarked;
