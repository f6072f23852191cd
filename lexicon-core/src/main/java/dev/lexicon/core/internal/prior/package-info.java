/** What a learned lexicon takes over from its prior. Not API. */
@NullMarked
package dev.lexicon.core.internal.prior;

import org.jspecify.annotations.NullMarked;
