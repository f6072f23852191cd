/** The counts behind pointwise mutual information. */
@NullMarked
package dev.lexicon.adapt.internal.pmi;

import org.jspecify.annotations.NullMarked;
