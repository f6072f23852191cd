/** What the pipeline stages share: columns, scoring and saved files. Not API. */
@NullMarked
package dev.lexicon.spark.internal.stage;

import org.jspecify.annotations.NullMarked;
