/** The pages' plots, as inline SVG. */
@NullMarked
package dev.lexicon.eval.internal.plot;

import org.jspecify.annotations.NullMarked;
