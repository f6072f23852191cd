/** Adapting lexicons and scoring text on Apache Spark: ML pipeline stages and SQL functions. */
@NullMarked
package dev.lexicon.spark;

import org.jspecify.annotations.NullMarked;
