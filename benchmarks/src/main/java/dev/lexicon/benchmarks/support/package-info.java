/** What every benchmark needs: data, scratch space and other processes. */
@NullMarked
package dev.lexicon.benchmarks.support;

import org.jspecify.annotations.NullMarked;
