/** Short programs to copy. */
@NullMarked
package dev.lexicon.examples;

import org.jspecify.annotations.NullMarked;
