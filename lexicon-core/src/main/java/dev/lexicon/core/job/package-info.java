/** Watching a long job. */
@NullMarked
package dev.lexicon.core.job;

import org.jspecify.annotations.NullMarked;
