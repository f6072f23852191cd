/** What every benchmark needs: data, other processes, a clock, and tables in a page. */
@NullMarked
package dev.lexicon.benchmarks.support;

import org.jspecify.annotations.NullMarked;
