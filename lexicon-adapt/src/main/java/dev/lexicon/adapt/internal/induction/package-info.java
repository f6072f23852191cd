/** Learning a lexicon from unrated text. */
@NullMarked
package dev.lexicon.adapt.internal.induction;

import org.jspecify.annotations.NullMarked;
