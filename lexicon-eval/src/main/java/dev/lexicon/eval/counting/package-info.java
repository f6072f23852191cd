/** The sentence scoring of García-Pablos, Cuadros and Rigau. Not API. */
@NullMarked
package dev.lexicon.eval.counting;

import org.jspecify.annotations.NullMarked;
