/** Fitting a lexicon to rated reviews, on one machine or many. Not API. */
@NullMarked
package dev.lexicon.adapt.internal.ratings;

import org.jspecify.annotations.NullMarked;
