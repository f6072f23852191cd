/** Quality of the lexicons that are learned without ratings. */
@NullMarked
package dev.lexicon.benchmarks.induction;

import org.jspecify.annotations.NullMarked;
