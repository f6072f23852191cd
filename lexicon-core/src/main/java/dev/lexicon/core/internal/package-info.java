/** Machinery shared by the sibling modules. Not API. */
@NullMarked
package dev.lexicon.core.internal;

import org.jspecify.annotations.NullMarked;
