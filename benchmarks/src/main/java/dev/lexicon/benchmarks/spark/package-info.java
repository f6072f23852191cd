/** lexicon-spark beside MLlib, and on ten times the reviews. */
@NullMarked
package dev.lexicon.benchmarks.spark;

import org.jspecify.annotations.NullMarked;
