/** The built-in lexicons beyond English, and telling languages apart. */
@NullMarked
package dev.lexicon.benchmarks.languages;

import org.jspecify.annotations.NullMarked;
