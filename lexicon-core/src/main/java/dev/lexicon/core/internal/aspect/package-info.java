/** What finding aspects and scoring them share. */
@NullMarked
package dev.lexicon.core.internal.aspect;

import org.jspecify.annotations.NullMarked;
