/** The text policy: how text becomes terms, and each language's word lists. */
@NullMarked
package dev.lexicon.core.text;

import org.jspecify.annotations.NullMarked;
