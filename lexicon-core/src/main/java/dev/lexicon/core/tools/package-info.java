/** Filtering, merging, comparing, calibrating and exporting finished lexicons. */
@NullMarked
package dev.lexicon.core.tools;

import org.jspecify.annotations.NullMarked;
