/** Writing markup in which users' text stays text. */
@NullMarked
package dev.lexicon.eval.internal.html;

import org.jspecify.annotations.NullMarked;
