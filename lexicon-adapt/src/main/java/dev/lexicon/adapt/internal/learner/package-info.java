/** The rules that all learners share. */
@NullMarked
package dev.lexicon.adapt.internal.learner;

import org.jspecify.annotations.NullMarked;
