/** Finished vectors, stored for fast scans. Not API. */
@NullMarked
package dev.lexicon.embeddings.internal.table;

import org.jspecify.annotations.NullMarked;
