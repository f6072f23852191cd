/** The layouts of lexicon files that others publish. */
@NullMarked
package dev.lexicon.core.layout;

import org.jspecify.annotations.NullMarked;
