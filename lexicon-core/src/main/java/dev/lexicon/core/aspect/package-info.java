/** What a text says of each thing that it mentions. */
@NullMarked
package dev.lexicon.core.aspect;

import org.jspecify.annotations.NullMarked;
