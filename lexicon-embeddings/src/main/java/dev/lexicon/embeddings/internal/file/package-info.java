/** Vector files. Not API. */
@NullMarked
package dev.lexicon.embeddings.internal.file;

import org.jspecify.annotations.NullMarked;
