/** Reviews as blocks of token ids, in memory or on disk. Not API. */
@NullMarked
package dev.lexicon.core.internal.corpus;

import org.jspecify.annotations.NullMarked;
