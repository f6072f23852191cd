/** The steps of AspectDiscovery. */
@NullMarked
package dev.lexicon.adapt.internal.aspects;

import org.jspecify.annotations.NullMarked;
