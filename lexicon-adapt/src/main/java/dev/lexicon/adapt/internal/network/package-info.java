/** The network of SEDLex and its training. Not API. */
@NullMarked
package dev.lexicon.adapt.internal.network;

import org.jspecify.annotations.NullMarked;
