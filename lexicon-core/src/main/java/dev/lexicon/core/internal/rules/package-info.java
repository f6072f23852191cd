/** Text rules, compiled for use. */
@NullMarked
package dev.lexicon.core.internal.rules;

import org.jspecify.annotations.NullMarked;
