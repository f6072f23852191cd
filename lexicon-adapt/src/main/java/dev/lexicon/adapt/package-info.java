/** Learning a domain's lexicon from a corpus. */
@NullMarked
package dev.lexicon.adapt;

import org.jspecify.annotations.NullMarked;
