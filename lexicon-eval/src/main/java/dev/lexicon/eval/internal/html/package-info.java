/** What any HTML page needs: the document around its body, and numbers as text. */
@NullMarked
package dev.lexicon.eval.internal.html;

import org.jspecify.annotations.NullMarked;
