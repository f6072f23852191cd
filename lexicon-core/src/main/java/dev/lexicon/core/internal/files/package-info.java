/** Reading text files and tables as people save them. Not API. */
@NullMarked
package dev.lexicon.core.internal.files;

import org.jspecify.annotations.NullMarked;
