/** The formats that reviews come in. Not API. */
@NullMarked
package dev.lexicon.core.internal.reviews;

import org.jspecify.annotations.NullMarked;
