/** What customers complain about, where and since when. */
@NullMarked
package dev.lexicon.eval.insight;

import org.jspecify.annotations.NullMarked;
