/** The command line: options and printing. */
@NullMarked
package dev.lexicon.cli;

import org.jspecify.annotations.NullMarked;
