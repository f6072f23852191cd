/** Speed and quality of word vectors, beside gensim, text2vec and Spark MLlib. */
@NullMarked
package dev.lexicon.benchmarks.vectors;

import org.jspecify.annotations.NullMarked;
