/** What a lexicon holds: its entries, and the formula that turns them into a score. */
@NullMarked
package dev.lexicon.core.entry;

import org.jspecify.annotations.NullMarked;
