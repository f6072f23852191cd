/** Skip-gram training. Not API. */
@NullMarked
package dev.lexicon.embeddings.internal.skipgram;

import org.jspecify.annotations.NullMarked;
