/** The few words of known polarity that learning without ratings starts from. */
@NullMarked
package dev.lexicon.adapt.internal.seeds;

import org.jspecify.annotations.NullMarked;
