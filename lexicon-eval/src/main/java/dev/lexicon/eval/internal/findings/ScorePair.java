package dev.lexicon.eval.internal.findings;

/** One review's score by the reported lexicon and by the prior. */
record ScorePair(double after, double before) {}
