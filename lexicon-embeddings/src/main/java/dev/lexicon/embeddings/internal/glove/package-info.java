/** Co-occurrence counting and the GloVe fit. Not API. */
@NullMarked
package dev.lexicon.embeddings.internal.glove;

import org.jspecify.annotations.NullMarked;
