/** The arithmetic of training, once with the Vector API and once without. Not API. */
@NullMarked
package dev.lexicon.embeddings.internal.kernel;

import org.jspecify.annotations.NullMarked;
