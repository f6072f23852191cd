/** The one way into the public types for the sibling modules. */
@NullMarked
package dev.lexicon.core.internal.access;

import org.jspecify.annotations.NullMarked;
