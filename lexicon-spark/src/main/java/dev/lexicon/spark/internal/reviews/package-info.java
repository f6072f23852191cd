/** From a DataFrame's rows to the trainer's blocks, on the executors. Not API. */
@NullMarked
package dev.lexicon.spark.internal.reviews;

import org.jspecify.annotations.NullMarked;
