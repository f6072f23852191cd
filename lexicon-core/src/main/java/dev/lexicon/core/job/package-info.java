/** Setting up a long job, and watching it. */
@NullMarked
package dev.lexicon.core.job;

import org.jspecify.annotations.NullMarked;
