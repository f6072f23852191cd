/** What can go wrong with a file. */
@NullMarked
package dev.lexicon.core.io;

import org.jspecify.annotations.NullMarked;
