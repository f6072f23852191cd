/** The tokenizer. Not API. */
@NullMarked
package dev.lexicon.core.internal.text;

import org.jspecify.annotations.NullMarked;
