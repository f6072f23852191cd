/** Sums and blocks on executors. Not API. */
@NullMarked
package dev.lexicon.spark.internal.cluster;

import org.jspecify.annotations.NullMarked;
