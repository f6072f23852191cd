/** English parts of speech, by OpenNLP. Not API. */
@NullMarked
package dev.lexicon.core.internal.tagging;

import org.jspecify.annotations.NullMarked;
