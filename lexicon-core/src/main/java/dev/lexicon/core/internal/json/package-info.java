/** Results written as JSON. */
@NullMarked
package dev.lexicon.core.internal.json;

import org.jspecify.annotations.NullMarked;
