/** Word vectors, and seed polarity and centrality over them. */
@NullMarked
package dev.lexicon.embeddings;

import org.jspecify.annotations.NullMarked;
