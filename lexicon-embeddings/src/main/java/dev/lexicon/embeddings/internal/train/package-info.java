/** What both trainers need. Not API. */
@NullMarked
package dev.lexicon.embeddings.internal.train;

import org.jspecify.annotations.NullMarked;
